-- Adds up what a hero's gear and boons give.
local stats = {}

stats.NAMES = { "power", "armor", "speed", "haste", "reach", "health", "thrift", "leech", "scorch", "cinders", "riposte", "mining" }

---A hero's stats. It is asked again when gear, boons or files change.
---@param hero Hero
---@return Stats
function rules.hero_stats(hero)
  local total = {}
  for _, name in ipairs(stats.NAMES) do total[name] = 0 end
  local function add(def)
    if def and def.stat then total[def.stat] = (total[def.stat] or 0) + def.amount end
  end
  for _, id in pairs(hero.worn) do add(defs.item[id]) end
  for _, id in ipairs(hero.boons) do add(defs.boon[id]) end
  return total
end

---@param hero Hero
function stats.refresh(hero)
  -- A weapon goes when its mod is switched off, and a hero must always have one.
  if hero.worn.weapon and not defs.item[hero.worn.weapon] then hero.worn.weapon = "pick" end
  hero.stats = rules.hero_stats(hero)
  hero.max_hp = tune.hero.max_hp + hero.stats.health
  hero.hp = math.min(hero.hp, hero.max_hp)
end

on("reload", function()
  for _, hero in ipairs(state.heroes or {}) do stats.refresh(hero) end
end)

return stats
