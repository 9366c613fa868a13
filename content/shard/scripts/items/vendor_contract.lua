-- A double click on a contract hires a vendor, who stands where the player does.

vendor_contract = {}

---@param contract integer
---@param player integer
---@return boolean
function vendor_contract.on_use(contract, player)
    local hired, refusal = player_vendor.place(player, "hired_vendor", contract)
    if not hired then
        mobile.message(player, refusal)
        return true
    end
    npc.say(hired, "At your service. Hand me what I am to sell, and gold for my fees.")
    if not house.info(player_vendor.info(hired).house).public then
        mobile.message(player, "This house is private: make it public at its sign, or strangers cannot buy.")
    end
    return true
end
