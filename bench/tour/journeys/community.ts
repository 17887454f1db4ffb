import sharp from 'sharp';
import { addDays } from '#rules/core/calendar.ts';
import { DAY_MS } from '#rules/core/duration.ts';
import { termsOn } from '#tests/support/league.ts';
import { legOf, placeBet, storeMatches } from '#tests/support/sport.ts';

async function tips({ db, clock }, owner, friend, leagueId, gameId) {
  const tip = { gameId, score: [2, 1] };
  await friend.do('league/tip', { leagueId, ...tip });
  await friend.do('league/withdrawTips', { leagueId, gameIds: [gameId] });
  await friend.do('league/tips', { leagueId, tips: [tip] });
  const question = { title: '谁是最佳射手？', options: ['甲', '乙'], points: 3, closesAtMs: clock.now() + DAY_MS };
  const { questionId } = await owner.do('league/addQuestion', { leagueId, ...question });
  await friend.do('league/answer', { leagueId, questionId, choices: [0] });
  await friend.do('league/questions', { leagueId });
  await owner.do('league/removeQuestion', { leagueId, questionId });
  const closed = await owner.do('league/addQuestion', { leagueId, ...question });
  await db.transaction((trx) => trx.updateRows('leagueQuestions', ['id'], [{ id: closed.questionId, closesAtMs: 0 }]));
  await owner.do('league/markQuestion', { leagueId, ...closed, choices: [0] });
  await friend.fetch('GET /game/api/v1/league/export', { leagueId });
  for (const list of ['overview', 'former', 'competitions']) await friend.do(`league/${list}`);
  await owner.do('league/missing', { leagueId });
  await friend.do('league/story', { leagueId, round: (await friend.do('league/sheet', { leagueId })).round });
  await friend.do('league/rename', { leagueId, name: '小明' });
  await friend.do('league/reminders', { leagueId, reminders: 'none' });
  const { url } = await friend.do('league/calendar', { leagueId });
  await friend.fetch('GET /game/api/v1/league/calendar.ics', { token: new URL(url).searchParams.get('token') });
  await friend.do('league/revokeCalendar', { leagueId });
  await owner.do('league/handOver', { leagueId, memberId: friend.id });
}

async function leagues({ platform, lap }, owner, friend) {
  const [gameId] = await storeMatches(platform, [{ home: `League ${lap}` }]);
  const later = termsOn(platform, { beginDate: addDays(termsOn(platform).beginDate, 7) });
  await owner.do('league/update', {
    ...later,
    leagueId: (await owner.do('league/create', later)).leagueId,
    name: '周五联赛',
  });
  for (const mode of ['bankroll', 'tipping']) {
    const { leagueId } = await owner.do('league/create', termsOn(platform, { mode }));
    await owner.do('league/newCode', { leagueId });
    const { inviteCode: code } = await owner.do('league/detail', { leagueId });
    await friend.do('league/invitation', { code });
    await friend.do('league/join', { code });
    if (mode === 'tipping') await tips(platform, owner, friend, leagueId, gameId);
    else await placeBet(friend, [await legOf(friend, gameId)], '100', { leagueId });
    for (const view of ['table', 'rounds', 'chart', 'matches', 'picks', 'sheet', 'grid', 'status', 'expectation'])
      await friend.do(`league/${view}`, { leagueId });
    if (mode === 'tipping') await friend.do('league/leave', { leagueId });
    else await owner.do('league/removeMember', { leagueId, memberId: friend.id });
  }
}

async function feedback(host, member) {
  const noise = { type: 'gaussian', mean: 128, sigma: 10 };
  const photo = await sharp({ create: { width: 2400, height: 1600, channels: 3, noise } })
    .jpeg()
    .toBuffer();
  const { id: uploadId } = await member.do('uploadImage', {}, { file: new Blob([photo]) });
  await member.fetch('GET /site/api/v1/user/upload/image', { id: uploadId });
  await member.do('addAvatar', { avatar: 'panda' });
  const { id } = await member.do('addFeedBack', { content: '请看截图', images: [uploadId] });
  await host.do('host/feedback/info', { id });
  await host.do('host/feedback/reply', { id, content: '已收到' });
  await member.do('user/feedback/reply', { id, content: '谢谢' });
  for (const path of ['getFeedbackInfo', 'delFeedback']) await member.do(path, { id });

  await host.do('letters/send', { category: 'bulletin', title: '周末赛程', body: '已经更新' });
  const ids = (await member.do('letter/list', { category: 'bulletin' })).list.map((letter) => letter.id);
  for (const path of ['letter/read', 'letter/delete']) await member.do(path, { ids });
}

async function chat({ host, say }, speaker, reader) {
  const messageId = await say(speaker, 'lobby', '今晚看球');
  await reader.do('stream/history', { rid: 'lobby' });
  await reader.do('stream/report', { messageId, reason: 'spam' });
  for (const path of ['chat/dismissReports', 'chat/removeMessage']) await host.do(path, { messageId });
  await say(reader, `support:${reader.id}`, '请教站长');
  await host.do('support/resolve', { memberId: reader.id });
  await host.do('chat/mute', { memberId: speaker.id, minutes: 10, reason: '刷屏' });
  await host.do('chat/block', { memberId: speaker.id, reason: '刷屏' });
  await host.do('chat/restricted');
  await host.do('chat/lift', { memberId: speaker.id });
  for (const status of ['readOnly', 'open']) await host.do('chat/setRoomStatus', { rid: 'lobby', status });
  await host.do('chat/saveRules', { status: 'open' });
  await host.do('chat/clearRoom', { rid: 'lobby' });
}

/** What members do together, and with the host. */
export async function journey(tour) {
  const [member, friend] = [tour.member(), tour.member()];
  await leagues(tour, member, friend);
  await feedback(tour.host, member);
  await chat(tour, member, friend);
}
