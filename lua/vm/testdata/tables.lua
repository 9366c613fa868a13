require("check").lines [=====[
#{}, #{ 1, 2, nil }, #{ 1, nil, 3 }, #{ nil, nil, 3 }, #{ n = 1 }, #{ [1] = 1, [2] = 2 }, #{ [2] = 2, 1 }, ({ [1] = "a", "b" })[1]
local t = {} for i = 100, 1, -1 do t[i] = i end return #t
local t, z = {}, 0 t[1.5], t[-1], t[-z], t[2^53], t[true], t[false], t[print] = 1, 2, 3, 4, 5, 6, 7 return t[1.5], t[-1], t[0], t[2^53], t[true], t[false], t[print], t["1.5"], t[nil], t[0/0]
local t = {} t[nil] = 1
local t = {} t[0/0] = 1
local t, n = { 1, 2, 3, a = 1, b = 2, [10] = 3 }, 0 for k in pairs(t) do t[k] = nil n = n + 1 end return n, next(t)
local t, n = { 1, 2, 3, a = 1 }, 0 for k in pairs(t) do t[1], t[2], t[3] = nil n = n + 1 end return n
local t, n = {}, 0 for i = 1, 4000 do t["k" .. i] = i end while next(t) do t[next(t)] = nil n = n + 1 end return n
local t, n = {}, 0 for i = 1, 4000 do t[i] = i end while next(t) do t[next(t)] = nil n = n + 1 end return n
local t, n = {}, 0 for i = 1, 20000 do t[-i], t[i + 0.5], t[i * 2^32] = 1, 1, 1 end for _ in pairs(t) do n = n + 1 end return n
local q, n = {}, 0 for i = 1, 4000 do table.insert(q, i) end while #q > 0 do n = n + table.remove(q, 1) end return n
local q, head, n = {}, 1, 0 for tail = 1, 20000 do q[tail] = tail if tail > 5 then n, q[head], head = n + q[head], nil, head + 1 end end return n, q[20000], q[1]
pcall(function() return next({}, "absent") end) == false
local t = { 1, 2, 3, 4 } for _ in pairs(t) do table.remove(t, 1) end return #t
next({}), next({ 7 })
local r = 0 for i, v in ipairs({ 1, 2, nil, 4 }) do r = r + v end return r
pairs(nil)
local t = { 1, 2 } table.insert(t, 1, 0) table.insert(t, 4, 3) table.insert(t, 2, 9) return table.unpack(t)
table.insert({}, 3, 1)
table.insert({}, 1, 2, 3)
local t = { 1, 2, 3, 4 } return table.remove(t, 2), table.remove(t), table.remove(t, 3), table.remove({}), table.unpack(t)
table.remove({ 1 }, 5)
table.concat({ 1, "a", 2.5 }, ", "), table.concat({}, "x"), table.concat({ 1, 2, 3 }, "", 2), table.concat({ 1 }, "", 3, 2)
table.concat({ 1, {} })
table.unpack({ 1, 2, 3 }, -1, 1)
table.unpack({}, 1, 1e7)
table.pack().n, table.pack(nil, nil).n, table.pack(1, nil, 3)[3], select("#", table.unpack({}, 1, 3))
local t = { 5, 2, 8, 1, 9 } table.sort(t) return table.unpack(t)
local t = { "b", "C", "a" } table.sort(t, function(a, b) return a > b end) return table.unpack(t)
pcall(table.sort, { {}, {} }) == false
select(-1, 1, 2, 3), select(2, 1, 2, 3)
select(0)
select(5, 1)
local function f(...) return #{ ... }, select("#", ...) end return f(("x"):rep(5000):byte(1, -1))
rawlen({ 1 }), rawlen("ab"), rawget(setmetatable({}, { __index = { a = 1 } }), "a"), rawset({}, 1, 2)[1]
]=====]
