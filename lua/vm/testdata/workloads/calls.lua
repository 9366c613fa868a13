local function fib(n)
  if n < 2 then return n end
  return fib(n - 1) + fib(n - 2)
end

local function clamp(n, low, high) return math.max(low, math.min(high, n)) end

local sum = 0
for i = 1, 500000 do sum = sum + clamp(i % 100, 10, 90) end
print(fib(31), sum)
