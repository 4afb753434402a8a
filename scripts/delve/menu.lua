-- Which panel is open: the pack, the shop or a shrine. show/ draws it.
local menu = {}

---@param kind "pack"|"shop"|"shrine"
---@param hero Hero
---@param place? Place
function menu.open(kind, hero, place)
  state.menu = { kind = kind, hero = hero, place = place }
  -- The "pack", "shop" or "shrine" panel has opened, and the world waits.
  emit("menu_opened", kind)
end

function menu.close()
  if not state.menu then return end
  local kind = state.menu.kind
  state.menu = nil
  input.consume() -- or the press that closed it would also act in the cave
  -- That panel has closed.
  emit("menu_closed", kind)
end

return menu
