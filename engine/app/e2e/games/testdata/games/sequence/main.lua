require("lib.sequence")
require("patterns")

state.log = {}
