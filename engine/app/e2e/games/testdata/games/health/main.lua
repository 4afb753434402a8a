require("lib.combat.health")
