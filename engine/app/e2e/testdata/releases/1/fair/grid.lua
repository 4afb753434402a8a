return { new = function(size) return { size = size } end }
