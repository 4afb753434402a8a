---@class Cue
---@field sound? string
---@field volume? number
---@field burst? string particles to throw from the event's first argument, an entity, at half its `height`
---@field shake? number pixels
---@field when? fun(...): any called with the event's arguments; the cue is skipped unless it returns true

---Answers events with sounds, particles and shakes. Call it at top level.
---@param cues table<string, Cue|string> by event; a string is only a sound
return function(cues)
  for event, given in pairs(cues) do
    local cue = type(given) == "string" and { sound = given } or given
    on(event, function(entity, ...)
      if cue.when and not cue.when(entity, ...) then return end
      if cue.sound then audio.play(cue.sound, { volume = cue.volume }) end
      if cue.burst then fx.burst(cue.burst, entity.x, entity.y - (entity.height or 0) / 2) end
      if cue.shake then fx.shake(cue.shake) end
    end)
  end
end
