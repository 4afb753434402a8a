return { colour = function(stall) return #stall % 2 == 0 and "red" or "blue" end }
