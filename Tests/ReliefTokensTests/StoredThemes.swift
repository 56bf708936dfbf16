/// Theme files that the first release wrote, with only their white space changed. Never write them anew.
enum StoredThemes {
    static let yellowOnWhite: String = """
        {"version":1, "surface":"#FFFFFF", "accent":"#FFCC00", "darkSurface":"#101418",
        "shading":{"method":"perceptual"}, "style":{"depth":1, "lightAngle":315, "intensity":1,
        "face":"convex", "rim":"bevel"}, "inputsChecksum":"1218116484",
        "palettes":{"light":{"surface":"#F3F3F3", "faceLight":"#FAFAFA", "faceDark":"#ECECEC",
        "well":"#EAEAEA", "highlight":"#FFFFFF", "shadow":"#BFBFBF", "edge":"#7D7D7D", "text":"#363636",
        "secondaryText":"#5F5F5F", "accent":"#A48200", "accentStart":"#A58203", "accentEnd":"#9B7B00",
        "accentText":"#7C6200", "onAccent":"#000000", "destructive":"#D0312D", "destructiveText":"#C42322",
        "onDestructive":"#FFFFFF"}, "dark":{"surface":"#101418", "faceLight":"#15191D",
        "faceDark":"#0A0D11", "well":"#080C0F", "highlight":"#21252A", "shadow":"#000000", "edge":"#606F7D",
        "text":"#D4E5F6", "secondaryText":"#7F8F9E", "accent":"#FFCC00", "accentStart":"#FFE7A5",
        "accentEnd":"#F5C400", "accentText":"#FFCC00", "onAccent":"#1F1805", "destructive":"#FF6B63",
        "destructiveText":"#FF6B63", "onDestructive":"#281311"}, "lightHighContrast":{"surface":"#F3F3F3",
        "faceLight":"#FAFAFA", "faceDark":"#ECECEC", "well":"#EAEAEA", "highlight":"#FFFFFF",
        "shadow":"#BFBFBF", "edge":"#5C5C5C", "text":"#232323", "secondaryText":"#444444",
        "accent":"#A48200", "accentStart":"#A58203", "accentEnd":"#9B7B00", "accentText":"#5F4A00",
        "onAccent":"#000000", "destructive":"#B91218", "destructiveText":"#9F000C",
        "onDestructive":"#FFFFFF"}, "darkHighContrast":{"surface":"#101418", "faceLight":"#15191D",
        "faceDark":"#0A0D11", "well":"#080C0F", "highlight":"#21252A", "shadow":"#000000", "edge":"#8392A1",
        "text":"#D4E5F6", "secondaryText":"#A1B1C1", "accent":"#FFCC00", "accentStart":"#FFE7A5",
        "accentEnd":"#F5C400", "accentText":"#FFCC00", "onAccent":"#1F1805", "destructive":"#FF6B63",
        "destructiveText":"#FF7B72", "onDestructive":"#281311"}}}
        """

    static let mist: String = """
        {"version":1, "surface":"#E8EBF0", "accent":"#5A66D9", "darkAccent":"#7180F5",
        "accentGradient":{"start":"#7357DB", "end":"#4785EB"}, "shading":{"method":"custom",
        "highlight":"#FFFFFF", "shadow":"#BABFCC"}, "style":{"depth":1, "lightAngle":315, "intensity":1,
        "face":"convex", "rim":"bevel"}, "inputsChecksum":"3796360665",
        "palettes":{"light":{"surface":"#E8EBF0", "faceLight":"#EFF2F7", "faceDark":"#E1E4E9",
        "well":"#E0E2E7", "highlight":"#FFFFFF", "shadow":"#BABFCC", "edge":"#717884", "text":"#313742",
        "secondaryText":"#535A66", "accent":"#5A66D9", "accentStart":"#7357DB", "accentEnd":"#3572D6",
        "accentText":"#4B54C5", "onAccent":"#FFFFFF", "destructive":"#D0312D", "destructiveText":"#BE1A1C",
        "onDestructive":"#FFFFFF"}, "dark":{"surface":"#2C2F35", "faceLight":"#31343B",
        "faceDark":"#272A2F", "well":"#26292E", "highlight":"#3F4248", "shadow":"#0C121E", "edge":"#7D869A",
        "text":"#D8E3F8", "secondaryText":"#A0AABE", "accent":"#7180F5", "accentStart":"#8167EC",
        "accentEnd":"#4785EB", "accentText":"#899AFF", "onAccent":"#000000", "destructive":"#FF6B63",
        "destructiveText":"#FF776E", "onDestructive":"#281311"}, "lightHighContrast":{"surface":"#E8EBF0",
        "faceLight":"#EFF2F7", "faceDark":"#E1E4E9", "well":"#E0E2E7", "highlight":"#FFFFFF",
        "shadow":"#BABFCC", "edge":"#515864", "text":"#181D27", "secondaryText":"#3A404B",
        "accent":"#5A66D9", "accentStart":"#7357DB", "accentEnd":"#3572D6", "accentText":"#3639A8",
        "onAccent":"#FFFFFF", "destructive":"#B30311", "destructiveText":"#96000B",
        "onDestructive":"#FFFFFF"}, "darkHighContrast":{"surface":"#2C2F35", "faceLight":"#31343B",
        "faceDark":"#272A2F", "well":"#26292E", "highlight":"#3F4248", "shadow":"#0C121E", "edge":"#A2ADC1",
        "text":"#F7FAFF", "secondaryText":"#C5D0E5", "accent":"#7180F5", "accentStart":"#8167EC",
        "accentEnd":"#4785EB", "accentText":"#B2C0FF", "onAccent":"#000000", "destructive":"#FF8B82",
        "destructiveText":"#FFAEA5", "onDestructive":"#281311"}}}
        """

    static let mint: String = """
        {"version":1, "surface":"#5ECFB5", "accent":"#4B3FB0", "darkAccent":"#4FD1C0",
        "shading":{"method":"hsl", "lighten":0.12, "darken":0.29}, "style":{"depth":1, "lightAngle":315,
        "intensity":1, "face":"convex", "rim":"bevel"}, "inputsChecksum":"2197420073",
        "palettes":{"light":{"surface":"#5ECFB5", "faceLight":"#66D6BC", "faceDark":"#57C8AE",
        "well":"#55C7AD", "highlight":"#8DDDCB", "shadow":"#237663", "edge":"#3A6056", "text":"#001611",
        "secondaryText":"#1D433A", "accent":"#4B3FB0", "accentStart":"#5147B8", "accentEnd":"#3B299A",
        "accentText":"#3E2E9F", "onAccent":"#FFFFFF", "destructive":"#B40512", "destructiveText":"#8B0009",
        "onDestructive":"#FFFFFF"}, "dark":{"surface":"#1D332E", "faceLight":"#223933",
        "faceDark":"#182E29", "well":"#172C28", "highlight":"#335A51", "shadow":"#000000", "edge":"#708D86",
        "text":"#CBEAE2", "secondaryText":"#93B1A9", "accent":"#4FD1C0", "accentStart":"#69E8D6",
        "accentEnd":"#45C9B8", "accentText":"#4FD1C0", "onAccent":"#021D1A", "destructive":"#FF6B63",
        "destructiveText":"#FF786F", "onDestructive":"#281311"}, "lightHighContrast":{"surface":"#5ECFB5",
        "faceLight":"#66D6BC", "faceDark":"#57C8AE", "well":"#55C7AD", "highlight":"#8DDDCB",
        "shadow":"#237663", "edge":"#1A4037", "text":"#000B08", "secondaryText":"#00241C",
        "accent":"#4B3FB0", "accentStart":"#5147B8", "accentEnd":"#3B299A", "accentText":"#2A0980",
        "onAccent":"#FFFFFF", "destructive":"#7B0007", "destructiveText":"#5B0004",
        "onDestructive":"#FFFFFF"}, "darkHighContrast":{"surface":"#1D332E", "faceLight":"#223933",
        "faceDark":"#182E29", "well":"#172C28", "highlight":"#335A51", "shadow":"#000000", "edge":"#96B4AC",
        "text":"#E4FFF8", "secondaryText":"#B8D7CF", "accent":"#4FD1C0", "accentStart":"#69E8D6",
        "accentEnd":"#45C9B8", "accentText":"#56D7C6", "onAccent":"#021D1A", "destructive":"#FF8D83",
        "destructiveText":"#FFAFA6", "onDestructive":"#281311"}}}
        """

    static let all: [String] = [yellowOnWhite, mist, mint]
}
