require("check").lines [=====[
1e14, 1e15, 99999999999999, 123456789012345678, 2^53, 2^63, -2^63, 1e100, 1e-5, 0.0001, 1/3, 100/3
1/0, -1/0, 0/0, 1e999, -1e999, 5e-324, 1.7976931348623157e308
local z = 0 return -z, 1/-z, z * -1, -z .. "", 0 == -z
0x10, 0xA.8p1, 0x.1, 0xffffffffffffffffff, 1e+2, .5, 5., 007, 3e-2, 0Xfp-1
local a, b = 5, 3 return a % b, -a % b, a % -b, -a % -b, 5.5 % b, -5.5 % b, a % 0, a % (1/0), 0 % b
local a = "10" return a + 1, a * "2", -a, a % "3", a ^ 2, a / " 0x4 ", 10 .. 20, "1e1" + 0
local t, h = 10, 0.5 return t ^ 2, t ^ -3, t ^ 33, 2 ^ h, (-8) ^ h, 0 ^ (t - t), 2 ^ 1024
tonumber("0x"), tonumber(""), tonumber(" "), tonumber("1 2"), tonumber("1e"), tonumber("1_0"), tonumber("--1")
tonumber("inf"), tonumber("nan"), tonumber("Infinity"), tonumber("1\0"), tonumber("- 1"), tonumber("1--x"), tonumber("0b1")
tonumber(" -0x1p4 "), tonumber("+.5"), tonumber("5."), tonumber("\t1e1\n"), tonumber("1e999"), tonumber("0x1e+1"), tonumber({})
tonumber("ff", 16), tonumber(" -zz ", 36), tonumber("8", 8), tonumber("", 2), tonumber(11, 2), tonumber("1.0", 10)
tonumber("1", 37)
tonumber()
math.floor(-0.5), math.ceil(-0.5), math.fmod(-7, 3), math.fmod(7, -3), math.fmod(1, 0), math.abs("-2")
math.modf(-3.25)
math.modf(1/0)
math.frexp(48)
math.ldexp(3, 4), math.log(8, 2), math.log(1000, 10) == 3, math.log(0), math.exp(1), math.deg(math.pi), math.rad(90)
math.max(1, "7", 3), math.min(2, -1), math.sqrt(2), math.atan2(1, -1), math.sin(1), math.pow(2, 10), math.huge
math.max()
math.floor("x")
math.random(0)
math.random(3, 2)
math.random(1, 2, 3)
math.random(1), math.random(4, 4)
local n = 0 for i = 1, 0 do n = n + 1 end for i = 1, 2, 0.25 do n = n + i end for i = "3", "1", "-1" do n = n + i end return n
for i = 1, "x" do end
for i = nil, 2 do end
for i = 1, 2, {} do end
local nan = 0/0 return nan == nan, nan < nan, nan <= nan, nan ~= nan, rawequal(nan, nan), rawequal(nil, nil)
]=====]
