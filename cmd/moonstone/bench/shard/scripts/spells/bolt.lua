bolt = {}

---Hurts by its circle, and by half if the target resists.
---@param caster integer
---@param target { serial: integer }
---@param info { circle: integer, projectile: integer, sound: integer }
function bolt.cast(caster, target, info)
    local damage = math.random(2 * info.circle, 3 * info.circle)
    if skill.check(target.serial, SkillType.ResistingSpells, 0, 40 * info.circle) then
        damage = math.ceil(damage / 2)
    end
    effect.moving(caster, target.serial, info.projectile)
    mobile.play_sound(target.serial, info.sound)
    combat.damage(target.serial, damage, caster, "fire")
end
