play-online = 온라인 대국
online-hint = 방을 만들어 친구에게 코드를 보내거나, 친구의 방에 들어가세요.
create-room = 방 만들기
code-or-link = 코드 또는 링크
join = 입장
room-code = 방 코드
invitation = 초대
copy-link = 링크 복사
copy-code = 코드 복사
copied = 복사됨
share = 공유
save = 저장
leave = 나가기
leave-room = 방 나가기
ask-leave = 방에서 나갈까요?
ask-leave-detail = 대국이 끝나지 않았습니다. 돌아오려면 코드 { $code }로 입장하세요.
ask-leave-idle = 돌아오려면 코드 { $code }로 입장하세요.
ask-leave-empty = 친구가 아직 오지 않았습니다. 지금 나가면 만날 수 없습니다.
ask-join = { $code } 방에 입장할까요?
leaves-room = 지금 방에서는 나가게 됩니다.

reach-anywhere = 링크를 보내거나 친구가 이 코드를 찍게 하세요.
reach-anywhere-by-code = 친구에게 이 코드와 같은 서버 주소가 필요합니다.
reach-this-network = 이 방은 같은 네트워크에서만 들어올 수 있습니다.
reach-this-network-by-code = 이 방은 같은 네트워크에서만 들어올 수 있습니다. 친구가 데스크톱 게임에 코드를 입력하면 됩니다.
reach-this-device = 이 주소로는 이 기기에서만 방에 들어올 수 있습니다.

server = 방 서버
server-none = 같은 네트워크
server-chosen = 지정한 서버
server-address = 서버 주소
server-detail = 인터넷으로 두려면 두 사람이 같은 janggi-server를 씁니다. 비워 두면 같은 네트워크에서 둡니다.
server-silent = 방 서버가 응답하지 않습니다. 연결을 확인하세요.

## In a game

you = 나
your-move = 내 차례
friends-move = 친구 차례
your-turn-call = 내 차례입니다!
friend-arranging = { side }에서 차림을 고르고 있습니다
rematch = 재대국
rematch-question = 재대국?
rematch-proposed = 재대국을 신청했습니다.
rematch-asked = 친구가 재대국을 신청했습니다.
rematch-declined = 친구가 재대국을 거절했습니다.

## The connection

status-connecting = 연결 중
status-connecting-detail = 몇 초 걸립니다.
status-waiting = 친구를 기다리는 중
status-waiting-detail = 다른 앱으로 코드를 보내고 와도 됩니다.
status-check-code = 아직 아무도 없음
status-check-code-detail = 코드를 확인하세요. 맞다면 친구가 돌아올 때 시작됩니다.
status-connected = 연결됨
status-connected-detail = 친구가 와 있습니다.
status-away = 친구 자리 비움
status-away-detail = 돌아오면 이어서 둡니다.
status-reconnecting = 다시 연결 중
status-reconnecting-detail = 둔 수는 그대로 남습니다.
status-left = 친구가 나감
status-left-detail = 같은 코드로 돌아올 수 있습니다.
status-full = 방이 가득 참
status-full-detail = 이미 두 사람이 자리를 잡았습니다.
status-unreachable = 서버 연결 안 됨
status-unreachable-detail = 연결을 확인하세요. 계속 시도합니다.
status-no-server = 방 서버 없음
status-no-server-detail = 이 주소에는 방 서버가 없습니다. 운영자에게 janggi-server를 요청하거나 데스크톱 게임에서 방을 만드세요.
status-busy = 서버 혼잡
status-busy-detail = 시도가 너무 많습니다. 1분만 기다리세요.
status-no-route = 연결 경로 없음
status-no-route-detail = 네트워크가 막고 있습니다. 같은 Wi-Fi나 TURN이 있는 서버를 써 보세요.
status-no-webrtc = WebRTC 없음
status-no-webrtc-detail = 온라인 대국에는 WebRTC가 필요합니다. 켜거나 다른 브라우저를 써 보세요.
status-update-here = 업데이트 필요
status-update-here-detail = 내 게임이 더 오래된 버전입니다. 업데이트하거나 새로 고치세요.
status-update-there = 친구 업데이트 필요
status-update-there-detail = 친구의 게임이 더 오래된 버전입니다.
status-diverged = 기보 불일치
status-diverged-detail = 친구의 기보가 내 것과 다릅니다. 새 방을 만드세요.
status-elsewhere = 다른 탭에서 진행 중
status-elsewhere-detail = 여기서 두려면 새로 고치세요.

## Problems

problem-bad-code = 방 코드나 링크가 아닙니다. 코드는 숫자 8자리입니다.
problem-bad-server = 서버 주소가 아닙니다. 주소는 https://example.org/janggi 같은 모양입니다.
problem-foreign-link = 다른 사이트의 링크입니다. 브라우저 주소창에서 여세요.
problem-cannot-host = 이 기기에서 방에 쓸 포트를 열지 못했습니다. 방화벽을 확인하거나 방 서버를 지정하세요.
problem-open-elsewhere = 그 대국은 다른 창에 열려 있습니다.
problem-game-unreadable = 저장된 대국이 손상되었거나 더 새 버전의 것입니다. 그대로 따로 보관했습니다.
problem-game-deleted = 그 대국은 다른 창에서 삭제되었습니다.
problem-storage-blocked = 이 브라우저는 저장을 막고 있어 페이지를 닫으면 대국이 남지 않습니다. 남기려면 내보내기를 쓰세요.
problem-game-unsaved = 대국을 저장하지 못했습니다. 저장 공간이 가득 찼을 수 있습니다. 대국은 계속할 수 있습니다.
problem-no-clipboard = 클립보드를 쓸 수 없습니다.
text-to-copy = 복사할 내용
problem-peer-illegal = 상대 기기가 규칙에 어긋나는 수를 보내 무시했습니다.
problem-peer-rewrote = 상대 기기가 지난 수를 바꾸려 했습니다. 내 대국은 그대로입니다.
problem-peer-garbled = 상대 기기가 알 수 없는 메시지를 보내 무시했습니다.
