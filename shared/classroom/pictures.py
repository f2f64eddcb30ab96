"""The pictures that a pupil who cannot yet type signs in with: two of these, in order."""

from shared.core.messages import tc

# Each is far from the others in shape and colour, and is in the emoji fonts of old tablets.
PICTURES = {
    "cat": ("🐱\ufe0f", tc("a picture", "Cat")),
    "fish": ("🐟", tc("a picture", "Fish")),
    "frog": ("🐸", tc("a picture", "Frog")),
    "elephant": ("🐘", tc("a picture", "Elephant")),
    "apple": ("🍎", tc("a picture", "Apple")),
    "banana": ("🍌", tc("a picture", "Banana")),
    "tree": ("🌲", tc("a picture", "Tree")),
    "flower": ("🌷", tc("a picture", "Flower")),
    "moon": ("🌙", tc("a picture", "Moon")),
    "ball": ("⚽", tc("a picture", "Ball")),
    "bus": ("🚌", tc("a picture", "Bus")),
    "rocket": ("🚀", tc("a picture", "Rocket")),
}
