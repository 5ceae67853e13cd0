## The lessons of assets/lessons.tsv

lesson-general = 궁
lesson-general-text = 파란 쪽인 초로 둡니다. 궁은 궁성 안의 선을 따라 한 칸 갑니다. 궁을 누른 뒤 빨간 마를 눌러 잡으세요.
lesson-general-2 = 궁성 변의 가운데에는 대각선이 없습니다. 닿는 기물을 잡으세요.
lesson-general-3 = 궁은 공격받는 자리로 갈 수 없는데, 병이 상을 지키고 있습니다. 다른 기물을 잡으세요.

lesson-guard = 사
lesson-guard-text = 사는 궁처럼 움직이고, 역시 궁성을 벗어나지 못합니다. 사를 움직여 마를 잡으세요.
lesson-guard-2 = 차는 궁성 밖에 있어 사로 잡을 수 없습니다. 안에 있는 기물을 잡으세요.
lesson-guard-3 = 대각선을 따라가세요. 사로 두 수 만에 상 둘을 잡으세요.

lesson-soldier = 졸과 병
lesson-soldier-text = 졸은 앞이나 옆으로 한 칸 가고, 뒤로는 못 갑니다. 옆의 기물을 잡은 뒤 앞의 기물을 잡으세요.
lesson-soldier-2 = 졸은 뒤에 있는 차를 잡을 수 없습니다. 닿는 기물을 잡으세요.
lesson-soldier-3 = 세 수 만에 기물 셋을 잡으세요.

lesson-chariot = 차
lesson-chariot-text = 가장 강한 기물로, 선을 따라 얼마든지 갑니다. 두 수 만에 빨간 기물 둘을 잡으세요.
lesson-chariot-2 = 차는 기물을 넘지 못합니다. 닿는 기물을 잡으세요.
lesson-chariot-3 = 뒤로도 갑니다. 세 수 만에 기물 셋을 잡으세요.

lesson-cannon = 포
lesson-cannon-text = 포는 움직일 때도 잡을 때도 기물 하나를 넘어야 합니다. 졸을 넘어 차를 잡으세요.
lesson-cannon-2 = 넘는 기물을 포다리라 하며, 빨간 기물이어도 됩니다. 마를 잡으세요.
lesson-cannon-3 = 두 수 만에 차를 잡으세요. 두 번 다 포다리가 필요합니다.

lesson-cannon-limits = 포끼리는 못 넘어요
lesson-cannon-limits-text = 포는 다른 포를 넘지도 잡지도 못하므로 차는 잡을 수 없습니다. 잡을 수 있는 기물을 찾으세요.
lesson-cannon-limits-2 = 포다리가 둘이지만 하나의 뒤에는 포가 있습니다. 잡을 수 있는 기물을 찾으세요.
lesson-cannon-limits-3 = 내 포도 포다리가 되지 못합니다. 잡을 수 있는 기물을 찾으세요.

lesson-horse = 마
lesson-horse-text = 마는 곧게 한 칸, 이어서 대각선으로 한 칸 갑니다. 병을 잡으세요.
lesson-horse-2 = 첫 칸은 옆으로 가도 됩니다. 두 수 만에 기물 둘을 잡으세요.
lesson-horse-3 = 두 수 만에 차를 잡으세요.

lesson-blocked-leg = 멱
lesson-blocked-leg-text = 마는 기물을 넘지 못합니다. 차를 잡으러 가는 길목(멱)을 내 졸이 막고 있습니다. 마가 닿는 기물을 잡으세요.
lesson-blocked-leg-2 = 빨간 기물도 멱을 막습니다. 마가 닿는 기물을 잡으세요.
lesson-blocked-leg-3 = 곧게 가는 첫 칸에 있는 기물만 마를 막습니다. 차를 잡으세요.

lesson-elephant = 상
lesson-elephant-text = 상은 곧게 한 칸, 이어서 대각선으로 두 칸 가며, 역시 기물을 넘지 못합니다. 빨간 기물 둘을 잡으세요.
lesson-elephant-2 = 지나는 두 칸 중 하나만 막혀도 못 갑니다. 닿는 기물을 잡으세요.
lesson-elephant-3 = 옆으로도 뒤로도 갑니다. 두 수 만에 기물 둘을 잡으세요.

lesson-diagonals = 궁성의 대각선
lesson-diagonals-text = 차, 포, 졸은 궁성의 대각선도 따라갈 수 있습니다. 차를 움직여 마를 잡으세요.
lesson-diagonals-2 = 포는 가운데 기물을 넘어 귀에서 귀로 갑니다. 포로 마를 잡으세요.
lesson-diagonals-3 = 상대 궁성에서는 졸이 대각선 앞으로도 갑니다. 사를 잡으세요.

lesson-check = 장군
lesson-check-text = 상대의 궁을 노리는 수가 장군입니다. 차를 움직여 빨간 궁에 장군을 부르세요.
lesson-check-2 = 마로 장군을 부르세요.
lesson-check-3 = 포는 장군을 부를 때도 포다리가 필요합니다. 포로 장군을 부르세요.

lesson-answer = 멍군
lesson-answer-text = 이번에는 장군을 받았습니다. 바로 벗어나야 하며, 이를 멍군이라 합니다. 궁을 옮기거나 사로 막으세요.
lesson-answer-2 = 장군을 부른 기물을 잡아도 됩니다. 장군에서 벗어나세요.
lesson-answer-3 = 포가 내 사를 포다리로 쓰고 있습니다. 포다리를 치우거나 궁을 옮기세요.

lesson-checkmate = 외통
lesson-checkmate-text = 피할 수 없는 장군을 부르면 이깁니다. 차 하나가 이미 길을 막고 있습니다. 다른 차로 외통을 만드세요.

lesson-pass = 한수쉼
lesson-pass-text = 장군을 받은 때가 아니면 두지 않고 쉴 수 있습니다. 한수쉼을 누르세요.

lesson-bikjang = 빅장
lesson-bikjang-text = 두 궁이 마주 보고 있습니다. 그대로 두면 점수로 승부가 나는데, 한이 앞서 있습니다. 피하거나 막으세요.

lesson-points = 점수
lesson-points-text = 차 13, 포 7, 마 5, 상과 사 3, 졸 2점이고 한은 덤 1.5점을 받습니다. 지금 13 대 18.5입니다. 하나를 잡아 역전하세요.

lesson-free-piece = 공짜 기물
lesson-free-piece-text = 두기 전에 잡을 수 있는 기물부터 살피세요. 아무도 지키지 않는 기물은 공짜입니다. 차로 잡으세요.
lesson-free-piece-2 = 공짜 기물을 찾아 잡으세요.
lesson-free-piece-3 = 상이 닿는 곳은 놓치기 쉽습니다. 공짜 기물을 잡으세요.

lesson-protected = 지키는 기물이 있나요?
lesson-protected-text = 잡기 전에 되잡히지 않는지 살피세요. 차가 기물 둘을 노립니다. 지키는 기물이 없는 쪽을 잡으세요.
lesson-protected-2 = 한쪽 상을 잡으면 마를 잃습니다. 다른 상을 잡으세요.
lesson-protected-3 = 포는 멀리서도 지킵니다. 정말 공짜인 기물을 잡으세요.

lesson-values = 기물의 가치
lesson-values-text = 차 13, 포 7, 마 5, 상과 사 3, 졸 2점입니다. 마가 잡을 수 있는 둘 중 점수가 큰 쪽을 잡으세요.
lesson-values-2 = 지키는 기물이 있어도 더 싼 기물로 잡으면 이득입니다. 7점을 주고 13점을 얻으세요.
lesson-values-3 = 공짜 병과 보호받는 포 중 어느 쪽일까요? 더 이득인 쪽을 잡으세요.

lesson-move-away = 위험에서 피하기
lesson-move-away-text = 한이 둘 때마다 무엇을 노리는지 살피세요. 병이 내 마를 노립니다. 마를 안전한 곳으로 옮기세요.
lesson-move-away-2 = 이 상이 무엇을 노리나요? 그 기물을 살리세요.
lesson-move-away-3 = 내 기물 하나가 공격받고 있습니다. 찾아서 살리세요.

lesson-protect = 지키거나 막기
lesson-protect-text = 늘 피해야 하는 것은 아닙니다. 나란히 선 졸은 서로 지킵니다. 차가 혼자 있는 졸을 노립니다. 졸을 지키세요.
lesson-protect-2 = 마가 궁을 가리고 있어 움직일 수 없습니다. 마를 지키세요.
lesson-protect-3 = 상이 두 마를 모두 노립니다. 멱을 막아 둘 다 살리세요.

lesson-exchange = 교환 계산
lesson-exchange-text = 노리는 기물과 지키는 기물을 세어 보세요. 마를 둘이 노리는데 지키는 것은 차 하나입니다. 마를 잡으세요.
lesson-exchange-2 = 마를 잡을 수 있는 기물이 둘입니다. 더 싼 기물로 먼저 잡으세요.
lesson-exchange-3 = 어느 상일까요? 각각 세어 보고 기물 하나를 버세요.

lesson-horse-fork = 마의 양걸이
lesson-horse-fork-text = 양걸이는 둘을 한꺼번에 노리는 수로, 하나만 피할 수 있습니다. 차도 노리는 장군을 부른 뒤 차를 잡으세요.
lesson-horse-fork-2 = 장군이 아니어도 양걸이가 됩니다. 마로 포와 상을 함께 노리세요.
lesson-horse-fork-3 = 양걸이를 찾아 차를 잡으세요.

lesson-elephant-fork = 상의 양걸이
lesson-elephant-fork-text = 상은 멀리 있는 기물에도 양걸이를 할 수 있습니다. 차도 노리는 장군을 부른 뒤 차를 잡으세요.
lesson-elephant-fork-2 = 양걸이를 찾아 차를 잡으세요.
lesson-elephant-fork-3 = 마와 포에 양걸이를 건 뒤, 남은 쪽을 잡으세요.

lesson-chariot-fork = 차와 졸의 양걸이
lesson-chariot-fork-text = 차는 여러 방향을 한꺼번에 노립니다. 궁과 마 사이에 차를 놓은 뒤 마를 잡으세요.
lesson-chariot-fork-2 = 지키는 기물이 없는 둘을 한 수로 노린 뒤 하나를 잡으세요.
lesson-chariot-fork-3 = 졸도 양걸이를 할 수 있습니다. 이 졸로 기물 둘을 노리세요.

lesson-cannon-fork = 포의 양걸이
lesson-cannon-fork-text = 포는 다리가 둘이면 양걸이를 걸고, 한의 기물도 다리가 됩니다. 차도 노리는 장군을 부른 뒤 차를 잡으세요.
lesson-cannon-fork-2 = 넘어간 기물은 돌아올 때도 다리가 됩니다. 차를 잡으세요.
lesson-cannon-fork-3 = 한 수로 상과 마를 함께 노리세요.

lesson-pin = 묶인 기물
lesson-pin-text = 궁을 가리고 있는 기물은 묶여서 그 줄을 떠나지 못합니다. 마가 달아나지 못하게 차로 묶으세요.
lesson-pin-2 = 이 마는 묶여 있지만 병이 지킵니다. 싼 기물로 한 번 더 노리세요.
lesson-pin-3 = 묶인 마는 아무것도 지키지 못합니다. 안전해 보일 뿐인 기물을 잡으세요.

lesson-skewer = 궁 뒤의 기물
lesson-skewer-text = 궁이 장군을 피하면 그 뒤의 기물이 드러납니다. 장군을 부른 뒤 차를 잡으세요.
lesson-skewer-2 = 알맞은 쪽에서 장군을 불러 차를 잡으세요.
lesson-skewer-3 = 궁과 한 줄에 선 기물은 무엇인가요? 그 기물을 잡으세요.

lesson-discovery = 뜬장
lesson-discovery-text = 마가 비키면 뒤의 차가 장군을 부릅니다. 한의 차를 노리는 곳으로 마를 옮기고 그 차를 잡으세요.
lesson-discovery-2 = 이번에는 마로 장군을 부르고 차로 잡으세요.
lesson-discovery-3 = 뜬장을 불러 차를 잡으세요.

lesson-screens = 포다리
lesson-screens-text = 포가 궁을 향하지만 다리가 없습니다. 차도 노리는 기물로 다리를 놓은 뒤 차를 잡으세요.
lesson-screens-2 = 다리가 둘이면 넘지 못합니다. 하나를 치우면서 차를 노리고, 차를 잡으세요.
lesson-screens-3 = 장군을 부르며 다리 하나를 치우고, 포로 잡으세요.

lesson-trap = 갇힌 기물
lesson-trap-text = 갈 곳이 없는 기물은 노리기만 하면 잡을 수 있습니다. 이 차는 자기 기물에 갇혔습니다. 마로 노리세요.
lesson-trap-2 = 다리가 없는 포는 움직이지 못합니다. 한이 다리를 놓기 전에 노리세요.
lesson-trap-3 = 구석의 마는 나갈 길이 둘뿐입니다. 마를 노리면서 두 길을 다 막으세요.

lesson-defender = 지키는 기물 치우기
lesson-defender-text = 상을 지키는 것은 마뿐입니다. 먼저 마끼리 바꾸면 상은 공짜가 됩니다. 상을 잡으세요.
lesson-defender-2 = 마가 포를 지킵니다. 졸로 마를 노려 둘 중 하나를 얻으세요.
lesson-defender-3 = 이 차는 둘을 지키고 있습니다. 하나를 맞바꾸어 차를 끌어낸 뒤 다른 하나를 잡으세요.

lesson-edge-soldier = 찻길 열기
lesson-edge-soldier-text = 처음에는 졸이 찻길을 막고 있습니다. 대개 가장자리 졸을 옆으로 쓸며 시작합니다. 찻길을 여세요.
lesson-edge-soldier-2 = 한이 한쪽 찻길을 열었습니다. 같은 쪽을 열면 차를 잃습니다. 반대쪽을 여세요.
lesson-edge-soldier-3 = 한이 같은 쪽 찻길을 열었습니다. 놓치지 마세요.

lesson-horses-out = 마부터 진출
lesson-horses-out-text = 마를 일찍 내면 졸을 지키고 포다리도 됩니다. 이 마를 가운데 졸을 지키는 자리로 내세요.
lesson-horses-out-2 = 이 마를 가장자리가 아닌 가운데 쪽으로 내세요.
lesson-horses-out-3 = 사 옆의 마는 궁성의 앞 귀로 갈 수 있습니다. 그리로 내세요.

lesson-centre-cannon = 면포
lesson-centre-cannon-text = 궁 앞의 포(면포)는 가운데 줄을 지킵니다. 상대 포가 넘지도 잡지도 못하기 때문입니다. 마를 넘어 그리로 가세요.
lesson-centre-cannon-2 = 한은 이미 면포를 놓았습니다. 내 포도 궁 앞에 놓으세요.
lesson-centre-cannon-3 = 두 수입니다. 이 마로 다리를 놓고, 포를 궁 앞으로 옮기세요.

lesson-link-soldiers = 졸 모으기
lesson-link-soldiers-text = 졸은 물러서지 못하니 서둘러 올리지 마세요. 나란히 서면 서로 지킵니다. 가운데 졸을 다른 졸 옆에 붙이세요.
lesson-link-soldiers-2 = 이 졸을 옆의 졸에 붙이세요. 다른 찻길도 열립니다.
lesson-link-soldiers-3 = 한이 아무도 지키지 않는 병을 혼자 두었습니다. 잡으세요.

lesson-elephants-out = 상 진출
lesson-elephants-out-text = 상은 길이 트여야 나갑니다. 가운데 졸이 있던 곳이 좋은 자리입니다. 상을 그리로 내세요.
lesson-elephants-out-2 = 이 상을 두 졸 사이로 내세요. 졸이 상을 지켜 줍니다.
lesson-elephants-out-3 = 두 수입니다. 가운데 졸을 왼쪽으로 쓸고, 그 자리에 상을 내세요.

lesson-shelter = 궁 수비
lesson-shelter-text = 궁성 한가운데의 궁은 사방에서 장군을 받습니다. 기물을 낸 뒤에는 궁을 바로 뒤로 내리세요.
lesson-shelter-2 = 궁은 이미 내렸습니다. 사를 궁 앞에 올리세요.
lesson-shelter-3 = 궁을 가운데 두고 옆에 사를 붙이는 방법도 있습니다. 이 사를 앞으로 올리세요.

lesson-chariots-out = 차 진출
lesson-chariots-out-text = 구석의 차는 하는 일이 적습니다. 졸 바로 앞 줄에서는 좌우로 길게 갑니다. 이 차를 그 줄로 올리세요.
lesson-chariots-out-2 = 마와 포가 떠나 옆 줄이 열렸습니다. 이 차를 그 줄에 놓으세요.
lesson-chariots-out-3 = 다른 기물은 나왔습니다. 길이 열린 차를 졸 바로 앞 줄로 올리세요.

lesson-early-traps = 초반의 실수
lesson-early-traps-text = 구석의 차는 포의 좋은 표적입니다. 한의 포가 병을 넘어 내 차를 노립니다. 차를 살리세요.
lesson-early-traps-2 = 이번에는 한이 내 포를 놓쳤습니다. 차를 잡으세요.
lesson-early-traps-3 = 한의 차가 부주의하게 나왔습니다. 무엇으로 잡을 수 있나요?

lesson-gwima = 귀마
lesson-gwima-text = 귀마는 가장 많이 두는 포진으로, 마 하나가 궁성의 귀에 자리합니다. 먼저 왼쪽 찻길을 열고, 오른쪽 마를 가운데 쪽으로 내세요.
lesson-gwima-2 = 포를 궁 앞으로 옮기세요.
lesson-gwima-3 = 이제 이름의 유래가 된 수입니다. 다른 마를 궁성의 앞 귀에 놓으세요.
lesson-gwima-4 = 가운데 졸을 오른쪽으로 쓸고, 그 자리에 상을 내세요.

lesson-wonangma = 원앙마
lesson-wonangma-text = 원앙마는 두 마가 서로 지키는 포진으로, 안상 차림에서 시작합니다. 오른쪽 마를 가운데 쪽으로 내고, 포를 궁 앞에 놓으세요.
lesson-wonangma-2 = 다른 마도 가운데 쪽으로 내세요.
lesson-wonangma-3 = 마가 갈 자리가 필요합니다. 가운데 졸을 옆으로 쓰세요.
lesson-wonangma-4 = 두 마가 서로 지키도록 이 마를 가운데로 옮기세요.

lesson-yanggwima = 양귀마
lesson-yanggwima-text = 양귀마는 궁성의 두 앞 귀에 마를 놓는 포진으로, 바깥상 차림에서 시작합니다. 왼쪽 마를 귀에 놓으세요.
lesson-yanggwima-2 = 그 마를 넘어 포를 궁 앞으로 옮기세요.
lesson-yanggwima-3 = 다른 마를 반대쪽 앞 귀에 놓으세요.

lesson-myeonsang = 면상
lesson-myeonsang-text = 면상은 궁 앞에 상을 세워 두 포를 공격에 쓰는 포진입니다. 먼저 이 마를 궁성의 앞 귀에 놓으세요.
lesson-myeonsang-2 = 왼쪽 포로 마를 넘어 두 포를 나란히 놓으세요.
lesson-myeonsang-3 = 이제 상을 궁 앞으로 옮기세요.

lesson-yanggwisang = 양귀상
lesson-yanggwisang-text = 양귀상은 궁성의 두 앞 귀에 상을 놓는 드문 포진입니다. 오른쪽 마를 가운데 쪽으로 내고, 포를 궁 앞에 놓으세요.
lesson-yanggwisang-2 = 궁과 사가 왼쪽 상의 멱을 막고 있습니다. 궁을 바로 뒤로 내리고, 왼쪽 사를 바로 앞으로 올리세요.
lesson-yanggwisang-3 = 길이 열렸습니다. 왼쪽 상을 궁성의 반대쪽 앞 귀로 내세요.
lesson-yanggwisang-4 = 오른쪽 사를 바로 앞으로 올리고, 오른쪽 상을 남은 귀로 내세요.

lesson-two-chariots = 양차
lesson-two-chariots-text = 차 하나는 궁이 피할 길을 막고, 다른 차는 장군을 부릅니다. 가운데 줄은 이미 막았습니다. 한 수로 외통을 만드세요.
lesson-two-chariots-2 = 두 차로 번갈아 장군을 부르세요. 두 수 외통입니다.
lesson-two-chariots-3 = 궁성의 귀에 선 차는 대각선도 막습니다. 두 수 외통입니다.

lesson-palace-centre = 궁성 한가운데
lesson-palace-centre-text = 궁성 한가운데의 차는 궁성 전체를 노립니다. 그 차를 잡지 못하면 외통입니다. 한 수로 외통을 만드세요.
lesson-palace-centre-2 = 상은 멀리서 한가운데를 받쳐 줍니다. 한 수로 외통을 만드세요.
lesson-palace-centre-3 = 사를 차례로 잡으세요. 두 수 외통입니다.

lesson-chariot-soldier = 차와 졸
lesson-chariot-soldier-text = 궁성에 들어간 졸은 강합니다. 이 졸이 한가운데를 막아 궁이 앞으로 나오지 못합니다. 한 수로 외통을 만드세요.
lesson-chariot-soldier-2 = 이번에는 졸이 장군을 부르고 차가 받칩니다. 한 수로 외통을 만드세요.
lesson-chariot-soldier-3 = 졸로 궁을 뒤로 모세요. 두 수 외통입니다.

lesson-horse-chariot = 마와 차
lesson-horse-chariot-text = 마는 사가 잡지 못하는 궁성 밖에서 장군을 부릅니다. 피할 길은 차가 막고 있습니다. 한 수로 외통을 만드세요.
lesson-horse-chariot-2 = 마로 궁을 몰고 차로 끝내세요. 두 수 외통입니다.
lesson-horse-chariot-3 = 이번에는 차가 먼저입니다. 두 수 외통입니다.

lesson-elephant-chariot = 상과 차
lesson-elephant-chariot-text = 상은 멀리서 장군을 부릅니다. 궁이 갈 하나뿐인 자리는 차가 막고 있습니다. 한 수로 외통을 만드세요.
lesson-elephant-chariot-2 = 여기서는 상이 피할 길을 막습니다. 한 수로 외통을 만드세요.
lesson-elephant-chariot-3 = 상이 장군을 부를 수 있는 곳으로 궁을 모세요. 두 수 외통입니다.

lesson-cannon-mate = 포 외통
lesson-cannon-mate-text = 포는 움직일 때도 장군을 부를 때도 다리가 필요합니다. 가운데 줄은 차가 막고 있습니다. 한 수로 외통을 만드세요.
lesson-cannon-mate-2 = 포는 제자리에 있는데 다리가 없습니다. 한 수로 외통을 만드세요.
lesson-cannon-mate-3 = 이 포는 다리가 하나 더 많습니다. 한 수로 외통을 만드세요.

lesson-double-check = 양수겸장
lesson-double-check-text = 둘이 한꺼번에 장군을 부르면 하나만 잡거나 막아서는 소용없습니다. 양수겸장으로 외통을 만드세요.
lesson-double-check-2 = 차는 장군을 부르면서 포다리도 됩니다. 한 수로 외통을 만드세요.
lesson-double-check-3 = 양수겸장으로 시작하세요. 두 수 외통입니다.

lesson-smothered = 갇힌 궁
lesson-smothered-text = 궁 옆이 모두 한의 기물로 막혀 있습니다. 막지 못하는 장군이면 곧 외통입니다. 한 수로 외통을 만드세요.
lesson-smothered-2 = 상 하나로도 됩니다. 한 수로 외통을 만드세요.
lesson-smothered-3 = 이 사는 제 줄을 떠나지 못해 좋은 포다리가 됩니다. 한 수로 외통을 만드세요.

lesson-sacrifice = 차 버리기
lesson-sacrifice-text = 외통이라면 기물을 버려도 좋습니다. 차 하나를 버려 이 사를 끌어내고 다른 차의 길을 여세요. 두 수 외통입니다.
lesson-sacrifice-2 = 차 뒤에 차가 있습니다. 두 수 외통입니다.
lesson-sacrifice-3 = 어느 차가 먼저일까요? 두 수 외통입니다.

lesson-quiet-move = 조용한 한 수
lesson-quiet-move-text = 장군은 궁을 달아나게 할 뿐일 때가 많습니다. 먼저 장군 없이 기물을 하나 더 붙이세요. 두 수 외통입니다.
lesson-quiet-move-2 = 먼저 궁을 가두세요. 두 수 외통입니다.
lesson-quiet-move-3 = 먼저 마로 한가운데를 막으세요. 두 수 외통입니다.

lesson-two-soldiers = 졸 둘
lesson-two-soldiers-text = 졸 둘이면 혼자 남은 궁을 잡습니다. 하나는 궁성 한가운데로 가고 다른 하나가 받칩니다. 한 수로 외통을 만드세요.
lesson-two-soldiers-2 = 먼저 둘째 졸을 궁성에 넣으세요. 두 수 외통입니다.
lesson-two-soldiers-3 = 졸은 물러서지 못하니 궁을 지나치지 마세요. 두 수 외통입니다.

lesson-horse-soldier = 마와 졸
lesson-horse-soldier-text = 마와 졸이면 혼자 남은 궁을 잡습니다. 마가 궁성 한가운데를 받치고 졸이 들어갑니다. 한 수로 외통을 만드세요.
lesson-horse-soldier-2 = 마는 제자리에 있습니다. 두 수 외통입니다.
lesson-horse-soldier-3 = 이번에는 마가 멀리 있습니다. 세 수 외통입니다.

lesson-stop-mate = 외통 막기
lesson-stop-mate-text = 같은 외통을 나도 당할 수 있습니다. 내 궁이 갇혀 있고 마가 외통을 노립니다. 막으세요.
lesson-stop-mate-2 = 한이 사를 잡으며 외통을 노립니다. 아무것도 잃지 않고 막으세요.
lesson-stop-mate-3 = 한이 노리는 외통을 찾으세요. 아무것도 잃지 않고 막으세요.

lesson-using-bikjang = 빅장으로 이기기
lesson-using-bikjang-text = 점수가 앞설 때 한이 풀지 못하는 빅장을 부르면 이깁니다. 가운데 줄은 차가 막고 있습니다. 궁을 마주 보게 하세요.
lesson-using-bikjang-2 = 내가 앞서므로 한은 빅장을 장군처럼 받아야 합니다. 마를 비켜 빅장을 부르고 차를 잡으세요.
lesson-using-bikjang-3 = 이번에는 뒤지고 있어 빅장을 풀어야 합니다. 마도 공격받고 있습니다. 한 수로 둘 다 해결하세요.
