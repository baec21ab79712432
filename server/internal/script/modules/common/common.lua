-- Call these with a colon.
local common = {}

-- Prints to the console, with `developer 1`.
function common:test(text)
  Core.DPrint(tostring(text) .. "\n")
end

return common
