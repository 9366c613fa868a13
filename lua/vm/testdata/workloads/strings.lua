local seen, total = {}, 0
for round = 1, 100 do
  local lines = {}
  for i = 1, 500 do
    local line = string.format("%s says: withdraw %d gold", "Player" .. i % 50, i * round)
    local speaker, amount = line:lower():match("^(%w+) says: withdraw (%d+)")
    seen[speaker] = (seen[speaker] or 0) + tonumber(amount)
    if line:find("gold", 1, true) then lines[#lines + 1] = line:sub(1, 12) .. "." end
  end
  local text = table.concat(lines, " "):gsub("%d+", "#")
  for word in text:gmatch("%a+") do total = total + #word + word:byte(1) end
end
print(total, seen.player7)
