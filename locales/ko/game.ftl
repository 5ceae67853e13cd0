tagline = 대한장기연맹의 점수제 규칙으로 두는 우리 장기.
title-with-status = { $status } – { title }

## Names. Other messages use these with their own $side and $role.

arrangement-label =
    { $order }
    { arrangement }
rule-set = { $rules ->
    [federation] 연맹 점수제
    [no-bikjang] 빅장 없음
    [modern] 현대 규칙
   *[traditional] 전통 규칙
}
rule-set-summary = { $rules ->
    [federation] 점수로 가리며 무승부가 없습니다.
    [no-bikjang] 점수로 가리며 궁이 마주 봐도 됩니다.
    [modern] 온라인 방식입니다. 빅장 없이 200수까지 둡니다.
   *[traditional] 빅장이나 연속 한수쉼은 무승부입니다.
}

## Buttons

rules = 규칙
sound-on = 소리 켜짐
sound-off = 소리 꺼짐
language = 언어
one-device = 한 기기로 두기
next = 다음
start = 대국 시작
back = 뒤로
close = 닫기
cancel = 취소
more = 더 보기
pass = 한수쉼
pass-unavailable = 장군일 때는 불가
take-back = 무르기
propose = 판정 제안
propose-draw = 무승부 제안
accept = 수락
decline = 거절
resign = 기권
resign-as = { side } 기권
resign-for = { side }의 기권
flip = 판 뒤집기
new-game = 새 대국
play-anyway = 대국 끝내기
pass-anyway = 그래도 쉬기

## Set-up

choose-arrangement = { side } 상차림을 고르세요
arrangement-hint = 마와 상의 순서는 기보처럼 초 쪽에서 본 대로 적었습니다.
arrangement-hint-across = 왼상과 오른상은 한의 자리에서 본 이름입니다.
han-chose = 한의 차림은 { $order } ({ arrangement })입니다.
first-mover = { side }부터 둡니다.
rule-set-heading = 대국 규칙
rule-set-choice = 규칙: { rule-set }

## Play

to-move = 차례
turn = { side } 차례
how-to-move = 기물을 누른 뒤 갈 자리를 누르세요.
last-move-was = 방금 둔 수: { $move }
move-count = { $count }/{ $limit }수
check-mark = 장군
call-check = 장군!
call-checkmate = 외통
janggun = 장군!
janggun-detail = { side }의 궁을 지키세요.
meonggun = 멍군!
meonggun-detail = 장군을 막았습니다.
meonggun-janggun = 멍군, 장군!
passed = { side }의 한수쉼.
both-passed = 양쪽 모두 쉬었습니다. 점수 판정을 제안할 수 있습니다.
two-passes = 양쪽이 연달아 쉬면 대국이 끝나고 { verdict }.
bikjang = 빅장!
bikjang-detail = 두 궁이 마주 봅니다. 이번 수에 풀지 않으면 { verdict }.
verdict = { $winner ->
    [cho] 초의 점수승입니다
    [han] 한의 점수승입니다
   *[draw] 무승부입니다
}
proposed = { $rules ->
    [traditional] { side }에서 무승부를 제안합니다.
   *[other] { side }에서 점수 판정을 제안합니다.
}
proposed-detail = 수락하면 { verdict }.
declined = 제안이 거절되었습니다.

## Questions

ask-new-game = 새 대국을 시작할까요?
ask-new-game-detail = 지금 대국이 아직 끝나지 않았습니다. 이 대국은 내 기보에 남습니다.
ask-bikjang = 빅장으로 대국을 끝낼까요?
ask-bikjang-detail = 두 궁이 계속 마주 보게 되어 { verdict }.
ask-pass = 점수가 뒤지는데 쉴까요?

## Results

won-by-checkmate = { side } 외통승
won-by-resignation = { side } 기권승
won-on-points = { side } 점수승
result-reason = { $reason ->
    [checkmate] 장군을 피할 수 없습니다.
    [bikjang] 빅장을 풀지 않았습니다.
    [passes] 양쪽이 연달아 쉬었습니다.
    [stalemate] 남은 수가 한수쉼뿐입니다.
    [limit] { $limit }수에 이르렀습니다.
    [resignation] { side }의 기권입니다.
   *[agreement] 양쪽이 합의했습니다.
}
result-points = 초 { $cho }점, 한 { $han }점.

## Refused moves

refused-game-over = 대국이 끝났습니다.
refused-no-piece = 먼저 자기 기물을 고르세요.
refused-opponents-piece = 지금은 { side } 차례입니다.
refused-own-piece = 그 자리에는 자기 기물이 있습니다.
refused-wrong-shape = { $role ->
    [chariot] 차는 선을 따라 곧게 갑니다.
    [cannon] 포는 선을 따라 기물 하나를 넘어 곧게 갑니다.
    [horse] 마는 곧게 한 칸, 이어서 대각선으로 한 칸 갑니다.
    [elephant] 상은 곧게 한 칸, 이어서 대각선으로 두 칸 갑니다.
    [soldier] 졸과 병은 앞이나 옆으로 한 칸 갑니다.
   *[other] 궁과 사는 궁성의 선을 따라 한 칸 갑니다.
}
refused-leaves-palace = 궁과 사는 궁성을 벗어날 수 없습니다.
refused-backward = 졸과 병은 뒤로 갈 수 없습니다.
refused-blocked-leg = 멱이 막혀 갈 수 없습니다.
refused-blocked-line = 차는 기물을 넘을 수 없습니다.
refused-no-screen = 포는 넘을 기물이 하나 있어야 합니다.
refused-too-many-screens = 포는 기물을 하나만 넘을 수 있습니다.
refused-cannon-over-cannon = 포는 포를 넘을 수 없습니다.
refused-cannon-takes-cannon = 포는 포를 잡을 수 없습니다.
refused-leaves-check = 그렇게 두면 궁이 장군을 받습니다.
refused-pass-in-check = 장군을 받았을 때는 쉴 수 없습니다.
refused-repetition = 같은 국면을 세 번 만들 수 없습니다.
refused-fourth-repetition = 같은 국면을 네 번 만들 수 없습니다.
refused-to-and-fro = 같은 기물을 세 번째로 왔다 갔다 할 수 없습니다.

## Problems

problem = 문제가 생겼습니다
problem-settings-unreadable = 설정을 읽을 수 없어 기본값을 씁니다. 이전 설정은 따로 보관했습니다.
problem-no-display = 장기 창을 열 수 없습니다. X11이나 Wayland, 그리고 libxkbcommon 라이브러리가 있는 데스크톱에서 실행하세요.
problem-no-clipboard = 이 데스크톱에서는 클립보드를 쓸 수 없습니다. 파일을 열거나 직접 입력하세요.
problem-no-graphics = 쓸 수 있는 그래픽 장치가 없습니다. 그래픽 드라이버를 설치하거나 업데이트하세요(Linux에서는 mesa-vulkan-drivers 같은 Vulkan 드라이버).
problem-language-unavailable = 그 언어를 내려받지 못했습니다. 연결을 확인하고 다시 시도하세요.

## For screen readers

# Without its hanja, 한 병 reads as "one bottle".
said-piece = { $side ->
    [cho] 초(楚)
   *[han] 한(漢)
} { role }
said-move = { $piece } { $from }→{ $to }
said-capture = { said-move }, { $taken } 잡음
said-took-back = 수를 물렀습니다.
said-armed = { $action }? 다시 누르면 확정됩니다.
board = 장기판
