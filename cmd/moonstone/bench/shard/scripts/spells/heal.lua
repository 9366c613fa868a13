heal = {}

---@param _ integer
---@param target { serial: integer }
---@param info { effect: integer, sound: integer }
function heal.cast(_, target, info)
    effect.on(target.serial, info.effect)
    mobile.play_sound(target.serial, info.sound)
    combat.heal(target.serial, math.random(5, 10))
end
