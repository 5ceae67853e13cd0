learn = 배우기
tutorial = 장기 입문
mate-in = { $count }수 외통
solved-count = { $count }개 중 { $done }개 완료
contents = 목록에서 고르기
puzzle-number = { $number }번 문제
solved = 완료
puzzle-text = { side } 차례입니다. { $length ->
    [one] 한 수로 외통을 만드세요.
   *[other] 상대가 어떻게 받아도 { $count }수 안에 외통을 만드세요.
}
missed = 그 수가 아닙니다. 다른 수를 두어 보세요.
good-move = 좋습니다. 계속하세요.
well-done = 잘했습니다!
skip = 건너뛰기
again = 다시 풀기
finish = 마치기
first-game = 컴퓨터와 첫 대국
problem-progress-unreadable = 학습 기록을 읽지 못했습니다. 기록은 따로 보관했습니다.

## Handicaps

handicap = 접장기
handicap-detail = 잘 두는 쪽이 기물을 떼고 둡니다. 뗀 기물은 점수와 빅장에서 잡힌 것으로 칩니다.
handicap-giver = 떼는 쪽
handicap-first = 먼저 두는 쪽
handicap-first-unavailable = 기물을 뗄 때만 바꿈
handicap-chariot = 차
handicap-cannon = 포
handicap-horse = 마
handicap-elephant = 상
handicap-summary = { side }에서 뗀 기물(잡힌 것으로 계산): { $pieces }
handicap-several = { $piece }×{ $count }
done = 완료
