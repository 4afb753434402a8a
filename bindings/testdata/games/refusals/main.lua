define("unit", "slime", { hp = 3, speed = 4, reach = 5 })
pcall(define, "unit", "ghost", "not a table")
pcall(define, "spell", "fire", { [true] = 1 })
