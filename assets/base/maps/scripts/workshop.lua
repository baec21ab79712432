-- The Lua bays of the workshop, from the simplest to the hardest. docs/lua.md is the manual.
-- To try changes while you play:  glint --data assets/base +set dev_watch 1 +map workshop
--
-- An entity whose luaName is "wall" reports to the function wall_OnSignalIn. That gets every signal
-- of the entity, so a handler starts by looking at the signal's name.

local entities = require("utilities/entities")
local named = Game.GetEntityForTargetName

-- On a brush, state.frame picks a frame of its animated texture. These are those of station/signal_0.
local GREEN, AMBER, RED = 0, 2, 4

---------------------------------------------------------------------------------------------------
-- LUA: WALL. Turn one signal into another.
-- A button with the toggle key reports OnPressed when it has gone in, and OnUnPressed when it is out.

function wall_OnSignalIn(self, signaller, activator, name)
  if name == "OnPressed" then
    Game.SignalOut(named("wall"), self, activator, "Hide")
  elseif name == "OnUnPressed" then
    Game.SignalOut(named("wall"), self, activator, "Show")
  end
end

---------------------------------------------------------------------------------------------------
-- LUA: HELD LIGHT. Use an entity, as a target key would.
-- OnContinuousPressed comes in every tick that the key is held, so send ON: TOGGLE would flicker.

function hold_OnSignalIn(self, signaller, activator, name)
  if name == "OnContinuousPressed" then
    Game.UseTarget(named("held_lamp"), self, activator, EntityUseTargetType.ON, 1)
  elseif name == "OnContinuousUnPressed" then
    Game.UseTarget(named("held_lamp"), self, activator, EntityUseTargetType.OFF, 0)
  end
end

---------------------------------------------------------------------------------------------------
-- LUA: LOCK. Ask about the world, and remember something.

local locked = false -- variables are saved with the game

function lock_OnSignalIn(self, signaller, activator, name)
  if name ~= "OnPressed" and name ~= "OnUnPressed" then return end
  local door, wanted = named("vault"), name == "OnPressed"
  if wanted == locked then return end -- the button is springing back, as told below

  local state = Game.GetPushMoverState(door)
  if state == PushMoveState.MOVING_UP or state == PushMoveState.MOVING_DOWN then
    Game.CenterPrint(activator, "The door is moving.")
    Game.SignalOut(self, self, activator, "Toggle")
    return
  end
  locked = wanted
  Game.SignalOut(door, self, activator, locked and "Lock" or "Unlock")
  named("vault_lamp").state.frame = locked and RED or GREEN
end

---------------------------------------------------------------------------------------------------
-- LUA: ROTATOR. Change another entity's properties.

-- Flags are plain numbers: add one to set it, and subtract it to clear it, but never twice.
local function disable(button)
  button.useTargetFlags = button.useTargetFlags + EntityUseTargetFlags.DISABLED
  button.state.frame = RED
end

local function enable(button)
  button.useTargetFlags = button.useTargetFlags - EntityUseTargetFlags.DISABLED
  button.state.frame = Game.GetPushMoverState(button) == PushMoveState.TOP and GREEN or AMBER
end

function run_OnSignalIn(self, signaller, activator, name)
  local orders = {OnPress = "Accelerate", OnUnPress = "Decelerate"}
  if orders[name] then Game.SignalOut(named("rotor"), self, activator, orders[name]) end
end

function brake_OnSignalIn(self, signaller, activator, name)
  if name == "OnPressed" then
    Game.SignalOut(named("rotor"), self, activator, "Lock")
    disable(named("rotor_run"))
  elseif name == "OnUnPressed" then
    Game.SignalOut(named("rotor"), self, activator, "Unlock")
    enable(named("rotor_run"))
  end
end

---------------------------------------------------------------------------------------------------
-- LUA: RANGE. A small game, with timers, sounds and displays.
-- A target is a shootable func_door_rotating that rides a func_train by its key movewith.
-- It stands while it is closed, and a kill opens it, which lays it flat.

local ROUND_SECONDS = 30
local targets = Game.GetEntitiesForLuaName("target") -- the top level runs once the entities are there
local round -- nil between rounds
local hitSound

function OnPrecacheMedia()
  hitSound = Media.PrecacheSound("world/beep.wav")
end

local function showScore()
  named("range_tens").state.frame = math.floor(round.seconds / 10)
  named("range_ones").state.frame = round.seconds % 10
  named("range_left").state.frame = round.left
end

local function layTargetsFlat()
  entities:for_each_entity(targets, function(_, target) Game.SignalOut(target, nil, nil, "Open") end)
end

local function endRound(text)
  Timer.Cancel(round.clock)
  Game.CenterPrint(round.shooter, text)
  round = nil
  layTargetsFlat()
  enable(named("range_start"))
end

local function countDown()
  round.seconds = round.seconds - 1
  showScore()
  if round.seconds == 0 then endRound("Time is up.") end
end

function OnBeginMap()
  layTargetsFlat()
end

function range_OnSignalIn(self, signaller, activator, name)
  if name ~= "OnUnPressed" or round then return end
  round = {shooter = activator, seconds = ROUND_SECONDS, left = #targets, clock = Timer.Every(1, countDown)}
  showScore()
  disable(self)
  for i, target in ipairs(targets) do
    entities:SignalOutDelay(target, self, activator, "Close", {}, 0.3 * i)
  end
end

-- The three targets share this function. self is the one that reports.
function target_OnSignalIn(self, signaller, activator, name, arguments)
  local trolley = named(self:GetKey("movewith"))
  if name == "OnClosed" then
    Game.UseTarget(trolley, self, activator, EntityUseTargetType.ON, 1)
  elseif name == "OnOpen" then
    self.takesDamage = false
    Game.UseTarget(trolley, self, activator, EntityUseTargetType.OFF, 0)
  elseif name == "OnPain" then
    Core.DPrint(self.targetName .. " takes " .. arguments.damage .. "\n")
  elseif name == "OnKilled" and round then
    Media.Sound(self, SoundChannel.VOICE, hitSound)
    round.left = round.left - 1
    showScore()
    if round.left == 0 then
      -- The door opens itself after this report. Opening it now as well would toggle it shut.
      Timer.Cancel(round.clock)
      Timer.After(0, function() endRound("Cleared in " .. ROUND_SECONDS - round.seconds .. " seconds.") end)
    end
  end
end
