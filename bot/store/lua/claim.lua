-- Lease a job that is due, or whose last lease ran out.
-- KEYS: the shard's `due` and `leased`. ARGV: the job, now, the lease's end (ms), and for a delivery
-- the chat's key prefix: what the chat waits for then comes back too, which saves a round trip.
local job, now = ARGV[1], tonumber(ARGV[2])
local held = redis.call('ZSCORE', KEYS[2], job)
local at = held or redis.call('ZSCORE', KEYS[1], job)
if not at or tonumber(at) > now then
  return {}
end
redis.call('ZREM', KEYS[1], job)
redis.call('ZADD', KEYS[2], ARGV[3], job)
local taken_over = held and '1' or ''

local chat = ARGV[4]
if chat == '' then
  return {taken_over}
end
local about = redis.call('HMGET', chat .. 'about', 'settings', 'moved')
local replies = redis.call('LLEN', chat .. 'replies')
local reply = replies > 0 and redis.call('LINDEX', chat .. 'replies', 0) or ''
local waiting = redis.call('ZRANGE', chat .. 'waiting', 0, 1, 'WITHSCORES')
local stored, outbox = {}, {}
if waiting[1] then
  stored = redis.call('HMGET', chat .. 'table:' .. waiting[1], 'revision', 'table', 'shown')
  outbox = redis.call('LRANGE', chat .. 'outbox:' .. waiting[1], 0, 1)
end
return {
  taken_over, about[1] or '', about[2] or '', redis.call('GET', chat .. 'pace') or '',
  reply, (replies > 1 or waiting[3]) and '1' or '',
  waiting[1] or '', waiting[2] or '', stored[1] or '', stored[2] or '', stored[3] or '',
  outbox[1] or '', outbox[2] and '1' or '',
}
