-- Keys as they stand at one instant: for each, its type, its time to live (ms) and its contents.
local dumped = {}
for number, key in ipairs(KEYS) do
  local kind = redis.call('TYPE', key)['ok']
  local contents = {}
  if kind == 'string' then
    contents = {redis.call('GET', key)}
  elseif kind == 'hash' then
    contents = redis.call('HGETALL', key)
  elseif kind == 'list' then
    contents = redis.call('LRANGE', key, 0, -1)
  elseif kind == 'zset' then
    contents = redis.call('ZRANGE', key, 0, -1, 'WITHSCORES')
  end
  dumped[number] = {kind, redis.call('PTTL', key), contents}
end
return dumped
