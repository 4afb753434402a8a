-- A unit's picture, for the bar and the forecast.
define("sheet", "portraits", { image = "portraits.png", w = 128, h = 128 })

---Shows its `portrait`, which is a frame of the game's sheet or the path of an image, or else its sprite.
---@param def table
---@param w number
---@param alpha? number
return function(def, w, alpha)
  local frame = type(def.portrait) == "number" and def.portrait or nil
  local picture = frame and "portraits" or def.portrait or def.sprite
  if picture then
    ui.image(picture, { frame = frame, w = w, alpha = alpha })
  end
end
