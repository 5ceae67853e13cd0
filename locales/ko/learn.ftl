learn = 배우기
course-tutorial = 장기 입문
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
course-tactics = 기물 지키고 잡기
course-openings = 첫 수와 포진
course-endings = 외통과 종반
course-mixed = 모든 문제
course-win = 기물 잡기
course-fork = 양걸이
course-pin = 묶기
course-cannon = 포 쓰기
course-defend = 수비
course-today = 오늘의 문제
course-repetition = 틀린 문제 다시 풀기
course-mistakes = 실수
short-course-tactics = 전술
short-course-openings = 포진
short-course-endings = 종반
short-course-repetition = 다시 풀기
due-count = 다시 풀 문제 { $count }개
nothing-due = 틀린 문제와 대국의 실수가 여기에 다시 나옵니다.
examining-games = 대국에서 실수를 찾는 중: { $count }판 남음
puzzles-failed = 문제를 내려받지 못했습니다. 눌러서 다시 시도하세요.
task-win = { side } 차례입니다. 기물을 얻는 수를 찾으세요.
task-fork = { side } 차례입니다. 두 기물을 한꺼번에 노려 하나를 잡으세요.
task-pin = { side } 차례입니다. 움직이면 안 되는 기물을 이용해 기물을 얻으세요.
task-cannon = { side } 차례입니다. 포가 넘는 길을 이용해 기물을 얻으세요.
task-defend = { side } 차례입니다. 상대의 노림을 잘 막는 한 수를 찾으세요.
retry = 다시 두기
no-mate-in-time = 상대가 이렇게 받으면 수 안에 외통이 없습니다.
has-a-reply = 상대는 이렇게 받습니다. 더 좋은 수가 있었습니다.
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
