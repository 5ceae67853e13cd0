play-computer = 컴퓨터와 두기
play-as = { $side ->
    [cho] 초로 두기 (선수)
   *[han] 한으로 두기 (후수)
}
level = { $number }단계 { $name }
computer-level = 컴퓨터({ $number }단계 { $name })
level-name-1 = 입문
level-name-2 = 초보
level-name-3 = 초급
level-name-4 = 중급
level-name-5 = 상급
level-name-6 = 고수
level-name-7 = 달인
level-name-8 = 최강
level-1 = 처음 두는 분께
level-2 = 위험한 수를 자주 못 봅니다
level-3 = 상대의 다음 수를 봅니다
level-4 = 짧은 수읽기를 합니다
level-5 = 기물을 그냥 내주지 않습니다
level-6 = 여러 수 앞을 봅니다
level-7 = 작은 실수도 놓치지 않습니다
level-8 = 가장 깊이 생각합니다
thinking = 컴퓨터가 생각하고 있습니다…
hint = 훈수
problem-engine-unavailable = 컴퓨터 상대를 불러오지 못했습니다. 연결을 확인하고 다시 해 보세요.
engine-down = 컴퓨터를 불러오지 못했습니다. 다시 시도하는 중…
options = 세부 설정
easier = 더 쉽게
harder = 더 어렵게
any-formation = 아무 포진
opponent-detail = 단계와, 상대로 연습할 포진을 고르세요.
plays-formation = { $name } 포진
gave-up-formation = 컴퓨터가 { $name } 포진을 갖추지 못했습니다.
three-wins = 3연승입니다!
three-losses = 3연패입니다.
try-level = 다음은 { $number }단계 { $name }
offers-resignation = 컴퓨터가 기권하겠다고 합니다.
offers-resignation-detail = 외통까지 더 두어도 됩니다.
play-on = 계속 두기
coach = 도우미
coach-line = 1단계부터 3단계까지, 기물이 그냥 잡히는 수를 두기 전에 알려 줍니다.
look-out = 잠깐!
left-hanging = 이 수를 두면 { $point }의 { $taken }, { $by }에게 잡힐 수 있습니다.
move-anyway = 그대로 두기

## Review

analysing = 분석 중 { $done } / { $count }
mistake = 실수
blunder = 큰 실수
better-was = 더 좋은 수: { $move }
try-again = 여기서 다시 두기
summary = 요약
summary-coming = 요약을 준비하고 있습니다…
accuracy = 정확도
mistakes = 실수
blunders = 큰 실수
performance = { side }: 정확도 { $accuracy }% · 실수 { $mistakes } · 큰 실수 { $blunders }
turning-point = 승부처는 { $number }수째, { $move }입니다.
no-turning-point = 한 수로 갈린 대국은 아닙니다.
next-mistake = 다음 실수
show-why = 이유 보기
show-better = 좋은 수순
refutation = 응징 수순
better-line = 더 좋은 수순

## A player's own mistakes, as puzzles

learn-from-mistakes = 실수에서 배우기
find-better = 더 좋은 수 찾기
was-played = { $number }수째에 둔 수: { $move }
not-that-one = 다른 수를 찾아보세요.
best-move = 최선의 수입니다.
as-good = 최선에 못지않은 수입니다.
