package.path = package.path .. ";vendor/?.lua"
package.preload.given = function(name) return { name = name } end

SHAPE = require("shapes.circle")
GIVEN = require("given")
require("old.style")

function string.shout(text) return text .. "!" end

function SANDBOXED(source, env) return setfenv(assert(loadstring(source)), env)() end
