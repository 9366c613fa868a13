-- Short-lived tables, as the shard's functions give, and fields of lasting ones.
local function place(i) return { x = i % 512, y = i % 300, z = 0, map = 1 } end

local crowd = {}
for i = 1, 1000 do crowd[i] = { x = 0, y = 0, hits = 100, steps = 0 } end

local far = 0
for round = 1, 600 do
  for i = 1, #crowd do
    local npc, goal = crowd[i], place(round * i)
    if goal.x - npc.x > 100 then far = far + 1 end
    npc.x, npc.y, npc.steps = goal.x, goal.y + goal.z, npc.steps + goal.map
  end
end
print(far, crowd[1000].steps)
