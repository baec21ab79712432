-- The calls of Game, each after a number of seconds. Call these with a colon.
local entities = {}

-- A call of Game waits for the delay that its entity has at that moment, so the entity is lent one.
local function withDelay(call, entity, seconds, ...)
  local blame = 3 -- the script that called this module
  if type(entity) ~= "userdata" then error("an entity is needed, not " .. type(entity), blame) end
  if not tonumber(seconds) then error("the seconds are missing", blame) end
  local own = entity.delay
  entity.delay = seconds
  local ok, result = pcall(call, entity, ...)
  entity.delay = own
  if not ok then error((result:gsub("^.-%.lua:%d+: ", "")), blame) end
  return result
end

-- The brackets keep these from being tail calls, which would hide the caller from `error`.

function entities:UseTargetDelay(entity, other, activator, useType, useValue, seconds)
  return (withDelay(Game.UseTarget, entity, seconds, other, activator, useType, useValue))
end

function entities:UseTargetsDelay(entity, other, activator, useType, useValue, seconds)
  return (withDelay(Game.UseTargets, entity, seconds, other, activator, useType, useValue))
end

function entities:SignalOutDelay(entity, signaller, activator, name, arguments, seconds)
  return (withDelay(Game.SignalOut, entity, seconds, signaller, activator, name, arguments))
end

function entities:for_each_entity(list, visit)
  for key, entity in pairs(list) do
    visit(key, entity)
  end
end

return entities
