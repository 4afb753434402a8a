-- The one or two heroes on the stage. `state.hero` is the first player's, and `state.partner` the second's while she is in the game.
local heroes = {}

---@return Entity[] heroes by player
function heroes.all() return { state.hero, state.partner } end

---@param e Entity
---@return boolean
function heroes.includes(e) return e == state.hero or e == state.partner end

---@param hero Entity
---@return Entity? other the other hero, if there is one on their feet
function heroes.ally_of(hero)
  local other = hero == state.hero and state.partner or hero ~= state.hero and state.hero
  return other and not other.dead and other or nil
end

---@return Entity leader the hero on their feet who is furthest along
function heroes.leader()
  local partner = heroes.ally_of(state.hero)
  return partner and (state.hero.dead or partner.x > state.hero.x) and partner or state.hero
end

return heroes
