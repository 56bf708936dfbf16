@_exported import ReliefCore
