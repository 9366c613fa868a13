local inside = 0
for row = 0, 299 do
  for column = 0, 299 do
    local cx, cy, x, y, n = column / 150 - 1.5, row / 150 - 1, 0, 0, 0
    while n < 50 and x * x + y * y <= 4 do
      x, y, n = x * x - y * y + cx, 2 * x * y + cy, n + 1
    end
    if n == 50 then inside = inside + 1 end
  end
end

local seed, sum = 1, 0
for i = 1, 3000000 do
  seed = seed * 16807 % 2147483647
  sum = sum + seed / i * 0.5
end
print(inside, sum)
