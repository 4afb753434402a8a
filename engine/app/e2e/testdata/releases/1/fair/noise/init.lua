return { level = 11 }
