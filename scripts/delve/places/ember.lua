-- The Ember, which the boss leaves. Taking it wins the run.
local places = require("places.spawn")
local run = require("run")

define("place", "ember", {
  prompt = tr("Take the Ember"), shine = 220,
  prepare = function(ember) ember:set_tag("fire") end,
  use = function(ember)
    places.spend(ember)
    run.finish("won")
  end,
})
