import ReliefTesting
import SwiftUI
import Testing

@MainActor
struct RecipeTests {
    @Test("A recipe in plain SwiftUI draws, and a control shows its press", arguments: Recipe.allCases)
    func draws(recipe: Recipe) throws {
        let stage = show {
            ZStack {
                Recipe.ground
                recipe.view
            }
        }
        let rest = try stage.render()
        #expect(try rest != show { Recipe.ground }.render())

        stage.press(at: point(100, 110))
        stage.advance(by: 0.2)
        #expect(try (stage.render() != rest) == recipe.isControl)
        stage.cancel()
        stage.advance(by: 5)
        #expect(try stage.render() == rest)
    }
}
