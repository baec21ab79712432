-- The turbine hall's door is interlocked until the cooling water stands at 7 bar.
-- Each valve says in its key _bar what it adds. No choice of pumps gives 7 without the cistern's bypass.

local stage = require("campaign/stage")

local NEEDED, RELIEF = 7, 10 -- bar
local GAUGE_STEP = 0.2 -- seconds for each bar that the pressure moves
local BYPASS_TICKS = 80 -- for which its wheel must be held
local GREEN, AMBER, RED = stage.GREEN, stage.AMBER, stage.RED

local named, show, tell = Game.GetEntityForTargetName, stage.show, stage.tell
local pressure, wound, released = 0, 0, false
local open = {} -- the bar of each open valve
local operator -- who has last turned one
local sounds = {}

local function supply()
  local sum = 0
  for _, bar in pairs(open) do sum = sum + bar end
  return math.max(sum, 0)
end

-- The pressure passes 7 on its way to 8 or 9, and that must not count.
local function steady() return pressure == NEEDED and supply() == NEEDED end

local function setValve(valve, isOpen)
  open[valve] = isOpen and tonumber(valve:GetKey("_bar")) or nil
  show(valve.targetName .. "_lamp", isOpen and GREEN or RED)
end

local function turnWheel(valve, degrees, seconds, ease)
  local wheel = named(valve.targetName .. "_wheel")
  local angles = wheel.angles
  angles.z = -degrees
  wheel:TurnTo(angles, seconds, ease)
end

local function trip()
  tell("Overpressure!\nThe relief valves have shut off the pumps.")
  for _, spout in ipairs(Game.GetEntitiesForTargetName("relief")) do
    Game.UseTarget(spout)
    Media.Sound(spout, SoundChannel.AUTO, sounds.trip)
  end
  for _, valve in ipairs(Game.GetEntitiesForLuaName("valve")) do Game.SignalOut(valve, nil, nil, "UnPress") end
end

local function movePressure()
  local goal = supply()
  if goal > pressure and pressure + 1 == RELIEF then
    trip()
  elseif goal ~= pressure then
    pressure = pressure + (goal > pressure and 1 or -1)
    show("gauge", pressure)
    if steady() and not released then
      tell("The cooling water is steady at 7 bar.\nRelease the interlock in the control room.")
      stage.loose("pressure_wave", operator)
    end
  end
  show("interlock_lamp", released and GREEN or steady() and AMBER or RED)
end

local function jam(valve) valve.useTargetFlags = EntityUseTargetFlags.DISABLED end

function OnPrecacheMedia()
  sounds.valve = Media.PrecacheSound("world/valve.wav")
  sounds.trip = Media.PrecacheSound("world/power_down.wav")
  sounds.release = Media.PrecacheSound("world/power_up.wav")
  sounds.refusal = Media.PrecacheSound("world/beep.wav")
end

function OnBeginMap()
  for _, valve in ipairs(Game.GetEntitiesForLuaName("valve")) do setValve(valve, false) end
  setValve(named("bypass"), false)
  stage.objective("flow")
  Timer.Every(GAUGE_STEP, movePressure)
end

function valve_OnSignalIn(self, _, activator, name)
  if name ~= "OnPress" and name ~= "OnUnPress" then return end
  operator = activator
  setValve(self, name == "OnPress")
  turnWheel(self, open[self] and 360 or 0, 1.2, 0.3)
  Media.Sound(self, SoundChannel.BODY, sounds.valve)
end

-- The bypass is stiff, and once open it stays so: the solution needs it.
function bypass_OnSignalIn(self, _, activator, name)
  if name == "OnContinuousPress" then Media.Sound(self, SoundChannel.BODY, sounds.valve) end
  if name ~= "OnContinuousPressed" or open[self] then return end
  wound = wound + 1
  turnWheel(self, 4.5 * wound, 0.05)
  if wound < BYPASS_TICKS then return end
  operator = activator
  setValve(self, true)
  jam(self)
  Game.SignalOut(named("pool"), self, activator, "Open")
  stage.loose("bypass_wave", activator)
  Game.CenterPrint(activator, "The bypass is open, and the cistern drains.")
end

function release_OnSignalIn(self, _, activator, name)
  if name ~= "OnPressed" or released then return end
  if not steady() then
    Media.Sound(self, SoundChannel.VOICE, sounds.refusal)
    Game.CenterPrint(activator, "The cooling water is at " .. pressure .. " bar, and must hold at 7.\n" ..
      "Set the valves at the pumps and in the cistern.")
    return
  end
  released = true
  for _, valve in ipairs(Game.GetEntitiesForLuaName("valve")) do jam(valve) end
  Game.SignalOut(named("exit_door"), self, activator, "Unlock")
  Game.UseTarget(named("released"), self, activator)
  Media.Sound(self, SoundChannel.VOICE, sounds.release)
  tell("The interlock is released.\nThe turbine hall is open.")
end

function porch_Use(_, _, activator)
  if not released then
    Game.CenterPrint(activator, "Interlocked: the turbines have no cooling water.\nRelease the door from the control room.")
  end
  return true
end
