require("check").lines [=====[
local function loop(n) if n == 0 then return "done" end return loop(n - 1) end return loop(100000)
local function count(n) return n end local function spread(...) return count(select("#", ...)) end return spread(table.unpack({}, 1, 200))
local function f(n, ...) if n == 0 then return ... end return f(n - 1, n, ...) end return f(5)
local function f(a, b, c, d, e, ...) return e, select("#", ...) end return f(1)
local function make() local n = 0 return function() return function() n = n + 1 return n end end end local a, b = make()(), make()() a() return a(), b()
local fs = {} for i = 1, 3 do local a, b = i, i * 2 fs[i] = function() a = a + 1 return a + b end end return fs[1](), fs[1](), fs[3]()
local n = 0 for i = 1, 30000 do local a, b = i, i n = n + (function() return a - b + 1 end)() end return n
local fs, i = {}, 1 ::top:: local x = i fs[i] = function() return x end i = i + 1 if i <= 3 then goto top end return fs[1](), fs[3]()
local r = "" for i = 1, 4 do if i % 2 == 0 then goto continue end r = r .. i ::continue:: end return r
local fs, i = {}, 0 repeat local x = i fs[#fs + 1] = function() return x end i = i + 1 until x == 2 return fs[1](), fs[3]()
local a, t = 1, {} a, t[a] = 2, "first" return t[1], t[2]
local _ENV = { x = 3 } return x
local co = coroutine.create(function(a) local b = coroutine.yield(a + 1) return b, nil end) return select(2, coroutine.resume(co, 1)), coroutine.status(co), select("#", coroutine.resume(co, 5)), coroutine.status(co), coroutine.resume(co)
coroutine.resume(coroutine.create(function() error("inside") end))
coroutine.wrap(function() error("inside") end)()
select(2, pcall(coroutine.wrap(function() error({ 7 }) end)))[1]
local f = coroutine.wrap(function() end) f() f()
coroutine.wrap(function() return coroutine.resume((coroutine.running())) end)()
coroutine.wrap(function() local outer = coroutine.running() return coroutine.status(outer), coroutine.wrap(function() return coroutine.status(outer) end)() end)()
select(2, coroutine.running()), type((coroutine.running())), coroutine.wrap(coroutine.running)()
(pcall(coroutine.yield))
local f = coroutine.wrap(function() return setmetatable({}, { __add = function() return coroutine.yield(1) end }) + 1 end) return f(), f(2)
local f = coroutine.wrap(function() local n = 0 coroutine.yield(function() n = n + 1 end) return n end) local bump = f() bump() bump() return f()
local r = 0 for v in coroutine.wrap(function() for i = 1, 4 do coroutine.yield(i) end end) do r = r + v end return r
coroutine.create(1)
coroutine.resume(1)
]=====]
