require("check").lines [=====[
local m = {} for _, e in ipairs { "add", "sub", "mul", "div", "mod", "pow", "unm", "concat", "len" } do m["__" .. e] = function(a, b) return e .. type(a) .. type(b) end end local t = setmetatable({}, m) return t + 1, 1 - t, t * t, "2" / t, t % 2, 2 ^ t, -t, 1 .. t, "a" .. "b" .. t .. "c" .. "d", #t
local m = { __eq = function() return 1 end } local a, b = setmetatable({}, m), setmetatable({}, m) return a == b, a ~= b, a == {}, a == 1, rawequal(a, b), a == setmetatable({}, { __eq = m.__eq })
local m = { __lt = function(a, b) return a[1] < b[1] end } local a, b = setmetatable({ 1 }, m), setmetatable({ 2 }, m) return a < b, a > b, a <= b, a >= b
local t = setmetatable({}, { __le = function(a) return a == 1 end }) return 1 <= t, t <= 1
local m = {} local t = setmetatable({}, m) local before = t.x m.__index = function(_, k) return k end return before, t.x
local store = {} local t = setmetatable({ a = 1 }, { __newindex = store }) t.a, t.b = nil, 2 t.a = 3 return t.a, store.a, store.b
local t = {} setmetatable(t, { __index = t }) return t.x
local t = {} setmetatable(t, { __newindex = t }) t.x = 1
local t = setmetatable({}, { __call = function(_, ...) return ... end }) local function f() return t(3, 4) end return t(1, 2), select(2, pcall(t, 5)), f()
setmetatable({}, { __call = {} })()
local t = setmetatable({}, { __metatable = "locked" }) return getmetatable(t), pcall(function() setmetatable(t, {}) end)
setmetatable({}, 1)
getmetatable("").__index == string, getmetatable(1), getmetatable(print), ("x").y
local t = setmetatable({}, { __pairs = function() return ipairs { "p" } end, __ipairs = function() return pairs { k = "i" } end }) local r = "" for k, v in pairs(t) do r = r .. k .. v end for k, v in ipairs(t) do r = r .. k .. v end return r
local t = setmetatable({ 1, 2, 3 }, { __len = function() return 2 end }) return table.concat(t), table.unpack(t)
local function deep(n) if n == 0 then return 1 end return 1 + deep(n - 1) end local a, b = 1, setmetatable({}, { __index = function() return deep(5000) end }) return a + b.x + a
]=====]
