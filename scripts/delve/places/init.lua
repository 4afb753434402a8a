-- Every place that a hero can use.
require("places.brazier")
require("places.chest")
require("places.ember")
require("places.keeper")
require("places.shrine")
require("places.stairs")

validate("place", function(place)
  if not place.prompt then return "a place needs a prompt", "prompt" end
  if type(place.use) ~= "function" then return "a place needs a function `use`", "use" end
end)
