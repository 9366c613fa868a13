-- State by serial: added, read in another order, walked and removed.
local count, total = 50000, 0
for round = 1, 6 do
  local bySerial = {}
  for i = 1, count do bySerial[0x40000000 + i * 37] = round end
  for i = 1, 4 * count do
    local serial = 0x40000000 + (i * 7919 % count + 1) * 37
    bySerial[serial] = (bySerial[serial] or 0) + 1
  end
  for _, n in pairs(bySerial) do total = total + n end
  for i = 1, count do bySerial[0x40000000 + i * 37] = nil end
end
print(total)
