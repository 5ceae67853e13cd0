play-computer = 컴퓨터와 두기
play-as = { $side ->
    [cho] 초로 두기 (선수)
   *[han] 한으로 두기 (후수)
}
level = { $name }
computer-level = 컴퓨터({ $name })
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
level-8 = 몇 초씩 깊이 생각합니다
thinking = 컴퓨터가 생각하고 있습니다…
hint = 훈수
problem-engine-unavailable = 컴퓨터 상대를 불러오지 못했습니다. 연결을 확인하고 다시 해 보세요.
engine-down = 컴퓨터를 불러오지 못했습니다. 다시 시도하는 중…

## Review

analysing = 분석 중 { $done } / { $count }
mistake = 실수
blunder = 큰 실수
better-was = 더 좋은 수: { $move }
try-again = 여기서 다시 두기
