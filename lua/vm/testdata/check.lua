-- Helpers of the conformance scripts. What a script prints must equal its .out file, which is what
-- reference Lua prints: lua5.2 NAME.lua > NAME.out
local check = {}

local function show(value)
  if type(value) == "string" then
    return '"' .. value:gsub("[^ -~]", function(c) return "\\" .. c:byte() end) .. '"'
  elseif value ~= value then
    return "nan"
  elseif type(value) == "number" or type(value) == "boolean" then
    return tostring(value)
  end
  return type(value)
end

function check.outcome(...)
  local parts = table.pack(...)
  for i = 1, parts.n do parts[i] = show(parts[i]) end
  return table.concat(parts, ", ")
end

-- Runs each line as an expression list or, failing that, as a chunk, and prints how it came out.
function check.lines(text)
  for line in text:gmatch("[^\n]+") do
    local env = setmetatable({}, { __index = _G })
    local chunk, err = load("return " .. line, "=case", "t", env)
    if not chunk then chunk, err = load(line, "=case", "t", env) end
    print(line .. "  --> " .. (chunk and check.outcome(pcall(chunk)) or show(err)))
  end
end

return check
