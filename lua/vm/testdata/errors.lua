require("check").lines [=====[
x.y = 1
local t = {} t.a.b.c = 1
local t = {} return t[1].x
local u local function f() return u.x end f()
local a a()
missing()
string.missing()
local t = {} t:missing()
local a, b = 1 return a + b
return {} + 1
local s = "x" return s * 2
return -nothing
return #nothing
local t = {} return "a" .. t .. "b"
return "a" .. nothing
return 1 < "2"
return {} < {}
return nil > 1
for k in 5 do end
error("plain")
error("bare", 0)
error()
error(42)
error(false)
select(2, pcall(error, { code = 1 })).code, pcall(error, "from pcall")
local function f() error("caller's", 2) end f() return
pcall(function() error("host's", 2) end)
assert(false)
assert(nil, "why")
assert(1, 2, 3)
pcall()
(pcall(nil))
local end
xpcall(function(...) return ... end, print, 1, 2)
xpcall(error, function(e) return e + 1, "dropped" end, 1)
(xpcall(error, error))
local function f() return 1 + f() end return select(2, pcall(f)):match("stack overflow")
local get pcall(function() local v = 1 get = function() return v end error() end) local a, b, c, d = 5, 6, 7, 8 return get()
x = = 1
x = 1 y
if x then
f(1, 2
local 1
x = 1..2
x = 3x
x = "a\qb"
x = "\300"
x = "\xZZ"
x = [[a
break
goto nowhere
::a:: ::a::
x = 1 // 2
load("x = \1")
load("x = 'a\nb'")
load("\r\n\r\nerror('x')", "@file.lua")()
load("--[[\r\n]] error('x')", "named")()
load("return 1", "chunk", "b")
load(function() return {} end)
local parts, i = { "return ", "1 +", " 2" }, 0 return load(function() i = i + 1 return parts[i] end)()
load("return x", "", "t", { x = 5 })()
]=====]
