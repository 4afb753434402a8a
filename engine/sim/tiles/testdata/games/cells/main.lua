-- An empty world, which the tests fill.
on("contact", function() end)
on("arrived", function() end)
