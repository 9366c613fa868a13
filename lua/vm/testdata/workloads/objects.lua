local Vector = {}
Vector.__index = Vector
function Vector.new(x, y) return setmetatable({ x = x, y = y }, Vector) end
function Vector:plus(other) return Vector.new(self.x + other.x, self.y + other.y) end
function Vector:squared() return self.x * self.x + self.y * self.y end

local Creature = {}
Creature.__index = Creature
function Creature:hurt(damage) self.hits = self.hits - damage end
function Creature:alive() return self.hits > 0 end

local Orc = setmetatable({}, Creature)
Orc.__index = Orc
function Orc:move(by) self.at = self.at:plus(by) end

local orc, step, sum = setmetatable({ hits = 1e6, at = Vector.new(0, 0) }, Orc), Vector.new(1, -1), 0
for _ = 1, 500000 do
  orc:move(step)
  orc:hurt(1)
  if orc:alive() then sum = sum + orc.at:squared() % 7 end
end
print(sum, orc.hits)
