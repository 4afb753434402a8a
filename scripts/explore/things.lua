-- What can be examined. x, y and z are the point that the prompt and the camera aim at, and the origin of the model if there is one.
-- A keepsake counts towards winning, and one with pick_up is then taken. With push_in = false the player keeps the camera.
-- A `hint` is listed until the keepsake is found, and a `sound` plays as the thing is examined. A flat thing gives the yaw of its `front`.
require("models.keepsakes")

define("thing", "pet", {
  name = tr("Pocket pet"), keepsake = true, pick_up = true, model = "pet", x = -22.4, y = 0.72, z = -7.9,
  hint = tr("A bench close to home"), sound = "beep.wav",
  lines = {
    tr("You left it on the bench the day school broke up."),
    tr("Three buttons, one hungry pixel. You fed it under your desk for a whole term."),
    tr("It beeps. It has forgiven you."),
  },
})

define("thing", "phone", {
  name = tr("Payphone"), keepsake = true, x = 22.3, y = 1.35, z = -6.1, front = 180,
  hint = tr("Outside the corner shop"), sound = "ring.wav",
  lines = {
    tr("A number is scratched under the keypad. You do not need to read it."),
    tr("Two rings and hang up meant: come outside. It never cost a coin."),
  },
})

define("thing", "tape", {
  name = tr("Mixtape"), keepsake = true, pick_up = true, model = "tape", x = 17.5, y = 1.05, z = -20.5,
  hint = tr("Beyond the narrow alley"), sound = "tape.wav",
  lines = {
    tr("SUMMER 99, in your best handwriting."),
    tr("Every song was taped off the radio, and every one is missing its first second."),
    tr("You meant to give it to someone. There is still time."),
  },
})

define("thing", "camera", {
  name = tr("Disposable camera"), keepsake = true, pick_up = true, model = "camera", x = 1, y = 1.98, z = 18.6,
  hint = tr("Up the steps in the park"), sound = "shutter.wav",
  lines = {
    tr("Twenty-six pictures of New Year's Eve, when everyone waited for the lights to go out."),
    tr("They stayed on. There is one picture left, and the light is just right."),
  },
})

define("thing", "boat", {
  name = tr("Toy sailboat"), keepsake = true, model = "boat", x = 13.2, y = 0.3, z = 11.2, yaw = 50, reach = 2.6,
  hint = tr("Out on the pond"), sound = "ripple.wav",
  lines = {
    tr("Grandpa carved the hull, and the sail was one of his shirts."),
    tr("It sailed out of reach three summers ago. It looks happy here."),
  },
})

define("thing", "door", {
  name = tr("Front door"), x = -18, y = 1.3, z = -9.4, reach = 1.1, front = 180,
  lines = { tr("The boxes are packed, and the van comes in the morning."), tr("One last run down the street first.") },
})

define("thing", "vending", {
  name = tr("Drinks machine"), x = 20.9, y = 1.25, z = -5.68, front = 180,
  lines = { tr("It hums the same note as ever, and it still owes you a can.") },
})

define("thing", "cat", {
  name = tr("Nobody's cat"), model = "cat", x = 11.2, y = 1.2, z = -17.6, yaw = 60, sound = "meow.wav",
  lines = { tr("Four houses feed him, under four different names.") },
})

define("thing", "bus", {
  name = tr("Bus stop"), push_in = false, x = -6, y = 1.6, z = 4.1,
  lines = { tr("The number 12 is late. You look up and down the street, as you always did.") },
})
