-- The orders that a tamed creature takes from its owner.
local pet_orders = {}

---Wraps a creature's hooks so that, once tamed, it behaves as a pet.
---@param hooks table
---@return table hooks
function pet_orders.hooks(hooks)
  return hooks
end

return pet_orders
