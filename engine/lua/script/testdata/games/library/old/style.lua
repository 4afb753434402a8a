module(..., package.seeall)

function twice(n) return math.floor(n) * 2 end
