define("item", "nail", { stack_limit = 10, weight = 0.5 })
define("item", "rope", { stack_limit = 3, weight = 2 })
define("item", "saw", { stackable = false, stack_limit = 50 })
