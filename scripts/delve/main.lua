-- Delve: a lamplighter goes down five floors to take back the Ember from the Slag King.
-- These modules are the rules. All that is seen and heard is in show/, which listens to their events.
require("run")
require("pace")
require("themes")
require("boons")
require("hero")
require("monsters")
require("items")
require("places")
require("flail")
require("show")
