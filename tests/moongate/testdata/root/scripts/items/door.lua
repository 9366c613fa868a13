door = {}

function door.on_npc_use(serial, walker)
    if item.get_prop(serial, "locked") or item.get_prop(serial, "door.open") then
        return false
    end
    local at = item.location(serial)
    item.set_prop(serial, "door.open", true)
    item.set_prop(serial, "door.opener", walker)
    item.set_item_id(serial, item.item_id(serial) + 1)
    return item.move_to(serial, at.x - 1, at.y + 1, at.z)
end
