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

## The lessons of assets/lessons.json

lesson-general = 궁
lesson-general-text = 파란 쪽인 초로 둡니다. 궁은 궁성 안의 선을 따라 한 칸 갑니다. 궁을 누른 뒤 빨간 마를 눌러 잡으세요.
lesson-guard = 사
lesson-guard-text = 사는 궁처럼 움직이고, 역시 궁성을 벗어나지 못합니다. 사를 움직여 마를 잡으세요.
lesson-soldier = 졸과 병
lesson-soldier-text = 졸은 앞이나 옆으로 한 칸 가고, 뒤로는 못 갑니다. 옆의 기물을 잡은 뒤 앞의 기물을 잡으세요.
lesson-chariot = 차
lesson-chariot-text = 가장 강한 기물로, 선을 따라 얼마든지 갑니다. 두 수 만에 빨간 기물 둘을 잡으세요.
lesson-cannon = 포
lesson-cannon-text = 포는 움직일 때도 잡을 때도 기물 하나를 넘어야 합니다. 졸을 넘어 차를 잡으세요.
lesson-cannon-limits = 포끼리는 못 넘어요
lesson-cannon-limits-text = 포는 다른 포를 넘지도 잡지도 못하므로 차는 잡을 수 없습니다. 잡을 수 있는 기물을 찾으세요.
lesson-horse = 마
lesson-horse-text = 마는 곧게 한 칸, 이어서 대각선으로 한 칸 갑니다. 병을 잡으세요.
lesson-blocked-leg = 멱
lesson-blocked-leg-text = 마는 기물을 넘지 못합니다. 차를 잡으러 가는 길목(멱)을 내 졸이 막고 있습니다. 마가 닿는 기물을 잡으세요.
lesson-elephant = 상
lesson-elephant-text = 상은 곧게 한 칸, 이어서 대각선으로 두 칸 가며, 역시 기물을 넘지 못합니다. 빨간 기물 둘을 잡으세요.
lesson-diagonals = 궁성의 대각선
lesson-diagonals-text = 차, 포, 졸은 궁성의 대각선도 따라갈 수 있습니다. 차를 움직여 마를 잡으세요.
lesson-check = 장군
lesson-check-text = 상대의 궁을 노리는 수가 장군입니다. 차를 움직여 빨간 궁에 장군을 부르세요.
lesson-answer = 멍군
lesson-answer-text = 이번에는 장군을 받았습니다. 바로 벗어나야 하며, 이를 멍군이라 합니다. 궁을 옮기거나 사로 막으세요.
lesson-checkmate = 외통
lesson-checkmate-text = 피할 수 없는 장군을 부르면 이깁니다. 차 하나가 이미 길을 막고 있습니다. 다른 차로 외통을 만드세요.
lesson-pass = 한수쉼
lesson-pass-text = 장군을 받은 때가 아니면 두지 않고 쉴 수 있습니다. 한수쉼을 누르세요.
lesson-bikjang = 빅장
lesson-bikjang-text = 두 궁이 마주 보고 있습니다. 그대로 두면 점수로 승부가 나는데, 한이 앞서 있습니다. 피하거나 막으세요.
lesson-points = 점수
lesson-points-text = 차 13, 포 7, 마 5, 상과 사 3, 졸 2점이고 한은 덤 1.5점을 받습니다. 지금 13 대 18.5입니다. 하나를 잡아 역전하세요.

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
